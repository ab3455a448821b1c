// What Voici's kernel loads in place of Pyodide: the same, with our packages in it and its progress told.

export async function loadPyodide({ site, ...options }) {
  const page = new BroadcastChannel(site.channel);
  const fail = (error) => {
    page.postMessage({ failed: true });
    throw error;
  };
  watchDownloads((bytes) => page.postMessage({ bytes }), fail);
  return start(site, options).catch(fail);
}

async function start(site, options) {
  const modules = ["pyodide.js", "pyodide.asm.js"].map((name) => import(site.pyodide + name));
  const [pyodide, ...archives] = await Promise.all([
    Promise.all(modules).then(([loader, { default: createPyodideModule }]) =>
      loader.loadPyodide({ ...options, createPyodideModule, indexURL: site.pyodide, packages: [] }),
    ),
    ...site.archives.map(async (url) => (await fetch(url)).arrayBuffer()),
  ]);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir });
  pyodide.pyimport("rpgrules.publish.export.in_browser").prepare();
  return pyodide;
}

// Pyodide tells neither how far its own downloads have come nor that one of them is of no use.
function watchDownloads(count, fail) {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...source) => instantiateStreaming(...source).catch(fail);
  const plainFetch = fetch;
  self.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(fail);
    if (!response.ok) fail(new Error(`${response.url}: ${response.status}`));
    const counter = new WritableStream({ write: (chunk) => count(chunk.length) });
    response.clone().body.pipeTo(counter).catch(fail);
    return response;
  };
}
