// Runs Python beside the page, so that long work never freezes it.
const STDLIB = "/lib/stdlib";
const EMPTY = new Uint8Array();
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

/** A file named .bin is gzipped. */
async function download(url) {
  const response = await plainFetch(url, { priority: "low" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const transform = (chunk, onward) => {
    postMessage({ bytes: chunk.length });
    onward.enqueue(chunk);
  };
  const body = response.body.pipeThrough(new TransformStream({ transform }));
  if (!url.endsWith(".bin")) return contentOf(body);
  // The browser's own is several times as fast, but Safari has it only from 16.4.
  const { DecompressionStream: Gunzip } = self;
  if (!Gunzip) return (await inflater).gunzipSync(await contentOf(body));
  return contentOf(body.pipeThrough(new Gunzip("gzip"))).catch((cause) => {
    throw new Error(`${url} is not whole gzip data`, { cause });
  });
}
const plainFetch = fetch;
const contentOf = async (stream) => new Uint8Array(await new Response(stream).arrayBuffer());

async function filesAt(url) {
  const [{ unzipSync }, packed] = await Promise.all([inflater, download(url)]);
  return Object.entries(unzipSync(packed));
}

/** Several times as fast as Python's zipfile would. */
function unpack(FS, root, files) {
  let made;
  for (const [name, content] of files) {
    const path = `${root}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (folder !== made) FS.mkdirTree((made = folder));
    FS.writeFile(path, content, { canOwn: true });
  }
}

async function start({ folder, archives }) {
  const module = (name) => import(folder + name);
  inflater = module("inflate.js");
  const wasm = download(`${folder}python.bin`);
  const stdlib = filesAt(`${folder}stdlib.bin`);
  // Pyodide can only fetch these two, and never tells if either is of no use.
  self.fetch = async (url, ...options) => {
    const content = await { "pyodide.asm.wasm": wasm, "python_stdlib.zip": EMPTY }[String(url).replace(folder, "")];
    return content ? new Response(content, { headers: { "Content-Type": "application/wasm" } }) : plainFetch(url, ...options);
  };
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...source) => instantiateStreaming(...source).catch(fail);
  // From a zip file, Python would read each module twice.
  const fsInit = async (FS) => unpack(FS, STDLIB, await stdlib);
  const loading = Promise.all([module("pyodide.js"), module("pyodide.asm.js")]).then(
    ([{ loadPyodide }, { default: createPyodideModule }]) =>
      loadPyodide({ createPyodideModule, indexURL: folder, fsInit, env: { PYTHONPATH: STDLIB } }),
  );
  const [pyodide, contents] = await Promise.all([loading, Promise.all(archives.map(filesAt)), wasm, stdlib]);
  // Every archive is unpacked there, so a notebook finds its files beside it.
  pyodide.runPython("import os, site; os.chdir(site.getsitepackages()[0])");
  unpack(pyodide.FS, pyodide.FS.cwd(), contents.flat());
  const post = (text, buffers) => postMessage({ visit: current, text, buffers: buffers.toJs() });
  return { pyodide, host: pyodide.pyimport("rpgrules_start").start().Host(post) };
}

async function handle({ visit, number, text, buffers, archives }) {
  const wanted = visit === latest ? archives.filter((url) => !unpacked.has(url)) : [];
  const [{ pyodide, host }, ...contents] = await Promise.all([python, ...wanted.map(filesAt)]);
  unpack(pyodide.FS, pyodide.FS.cwd(), contents.flat());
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
