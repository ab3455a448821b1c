// Keeps one whole export in the browser, so that the site works with no network. An export defines SITE above.
const NETWORK_WAIT_MS = 1500;
const { scope } = registration;
// Other sites may live under other paths of the same host.
const FAMILY = `rpgrules ${scope} `;
const CACHE = FAMILY + SITE.version;

const addressOf = (file) => scope + file.split("/").map(encodeURIComponent).join("/");
const olderCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

async function download(file) {
  // What lies in a folder is named after its content, so any copy will do.
  const isFinal = file.includes("/");
  const kept = isFinal && (await caches.match(addressOf(file)));
  const response = kept || (await fetch(addressOf(file), { cache: isFinal ? "force-cache" : "no-cache" }));
  const body = await response.blob();
  // An upload may be half done, or a host may still hand out an older page.
  const isOthers = file.endsWith(".html") && !(await body.text()).includes(SITE.version);
  if (!response.ok || isOthers) throw new Error(`${file} is not yet that of this export`);
  // A new response, since a browser shows no page from one that was redirected.
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") } });
}

async function keep(files) {
  const cache = await caches.open(CACHE);
  const keepOne = async (file) => (await cache.match(addressOf(file))) || cache.put(addressOf(file), await download(file));
  await Promise.all(files.map(keepOne));
}

async function install() {
  const older = await Promise.all((await olderCaches()).map(async (name) => (await caches.open(name)).keys()));
  const hadExtras = older.flat().some(({ url }) => url.endsWith("/extras.zip"));
  await keep([...SITE.files, ...(hadExtras ? SITE.extras : [])]);
  await skipWaiting();
}

async function activate() {
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const path = decodeURIComponent(new URL(request.url).pathname.slice(new URL(scope).pathname.length));
  // Some hosts leave out ".html".
  const file = [path, `${path || "index"}.html`].find((name) => [...SITE.files, ...SITE.extras].includes(name));
  const kept = file && (await caches.match(addressOf(file), { cacheName: CACHE }));
  if (!kept) return fetch(request);
  if (request.mode !== "navigate") return kept;
  // A page that is opened or reloaded is the host's newest, unless the signal is poor.
  const newest = fetch(request.url, { cache: "no-cache", redirect: "manual" }).then(
    (response) => (response.ok ? response : kept),
    () => kept,
  );
  return Promise.race([newest, new Promise((resolve) => setTimeout(resolve, NETWORK_WAIT_MS, kept))]);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(keep(SITE.extras)));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
