// Runs Python beside the page, so that long work never freezes it.
const unpacked = new Set();
let inflater;
let python;
let latest;
let current;
let queue = Promise.resolve();

function fail(error) {
  postMessage({ failed: true });
  throw error;
}

async function download(url) {
  const response = await plainFetch(url, { priority: "low" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const chunks = [];
  const reader = response.body.getReader();
  for (let chunk; (chunk = (await reader.read()).value); ) {
    chunks.push(chunk);
    postMessage({ bytes: chunk.length });
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
const plainFetch = fetch;

async function filesAt(url) {
  const [{ unzipSync }, packed] = await Promise.all([inflater, download(url)]);
  return Object.entries(unzipSync(packed));
}

/** Into the working folder, several times as fast as Python's zipfile would. */
function unpack({ FS }, files) {
  for (const [name, content] of files) {
    const path = `${FS.cwd()}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content, { canOwn: true });
  }
}

async function start({ folder, archives }) {
  const module = (name) => import(folder + name);
  inflater = module("inflate.js");
  const wasm = Promise.all([inflater, download(`${folder}python.bin`)]).then(([{ gunzipSync }, packed]) => gunzipSync(packed));
  const stdlib = download(`${folder}python_stdlib.zip`);
  // Pyodide can only fetch these two, and never tells if either is of no use.
  self.fetch = async (url, ...options) => {
    const content = await { "pyodide.asm.wasm": wasm, "python_stdlib.zip": stdlib }[String(url).replace(folder, "")];
    return content ? new Response(content, { headers: { "Content-Type": "application/wasm" } }) : plainFetch(url, ...options);
  };
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...source) => instantiateStreaming(...source).catch(fail);
  const loading = Promise.all([module("pyodide.js"), module("pyodide.asm.js")]).then(
    ([{ loadPyodide }, { default: createPyodideModule }]) =>
      loadPyodide({ createPyodideModule, indexURL: folder }),
  );
  const [pyodide, contents] = await Promise.all([loading, Promise.all(archives.map(filesAt)), wasm, stdlib]);
  // Every archive is unpacked there, so a notebook finds its files beside it.
  pyodide.runPython("import os, site; os.chdir(site.getsitepackages()[0])");
  unpack(pyodide, contents.flat());
  const post = (text, buffers) => postMessage({ visit: current, text, buffers: buffers.toJs() });
  // What is imported stays for good, so the collector need never look through it.
  pyodide.runPython("import gc; gc.disable()");
  const host = pyodide.pyimport("rpgrules.publish.export.browser.host").Host(post);
  pyodide.runPython("gc.freeze(); gc.enable()");
  return { pyodide, host };
}

async function handle({ visit, number, text, buffers, archives }) {
  const wanted = visit === latest ? archives.filter((url) => !unpacked.has(url)) : [];
  const [{ pyodide, host }, ...contents] = await Promise.all([python, ...wanted.map(filesAt)]);
  unpack(pyodide, contents.flat());
  for (const url of wanted) unpacked.add(url);
  if (visit !== latest) return;
  postMessage({ working: (current = visit) });
  host.answer(text, buffers);
  postMessage({ visit, answered: number });
}

onmessage = ({ data }) => {
  if (data.start) {
    python = start(data.start);
    python.then(() => postMessage({ started: true }), fail);
    return;
  }
  latest = data.visit;
  queue = queue.then(() => handle(data)).catch(fail);
};
