// Runs the application under Pyodide, from this site's own files. `scripts/site` puts them there.
import { startingOn } from "./unpack.mjs";

const folder = new URL("../../python/", import.meta.url);
// Python then has to start, which is about this share of the wait.
const STARTING = 0.15;
const IDLE_MS = 400;

// Starting makes many objects and little rubbish, so Python seldom needs to look for any.
const BRIDGE = `
import gc
gc.set_threshold(50_000)
from mechconvert.web.in_browser import answer, warming_up
steps = warming_up()
(
    lambda address, headers, body: answer(address, headers.to_py(), body.to_bytes()),
    lambda: next(steps, None) is not None,
)`;

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage({ failed: true });
}

/** @param {string} name */
async function get(name) {
  const response = await fetch(new URL(name, folder));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/**
 * Gives a function that downloads and expands a large file, telling the page how far all have got.
 * @param {number} total
 */
function downloader(total) {
  let [loaded, told] = [0, 0];
  /** @type {Transformer<BufferSource, BufferSource>["transform"]} */
  const transform = (part, next) => {
    next.enqueue(part);
    loaded += part.byteLength;
    if (loaded - told < total / 50) return;
    told = loaded;
    postMessage({ loaded: (loaded / total) * (1 - STARTING) });
  };
  return async (/** @type {string} */ name) => {
    const counted = (await get(name)).body?.pipeThrough(new TransformStream({ transform }));
    return new Response(counted?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  };
}

/**
 * Python's copy of a font is the page's own, so that it is downloaded once.
 * @param {string} path
 * @returns {Promise<[string, Uint8Array]>}
 */
async function pagesFont(path) {
  const file = await get(`../fonts/${path.split("/").at(-1)}`);
  return [path, new Uint8Array(await file.arrayBuffer())];
}

async function loadPython() {
  const { bytes, lock, fonts } = await (await get("about.json")).json();
  const download = downloader(bytes);
  const [runtime, modules, shared, { loadPyodide }, made] = await Promise.all([
    download("runtime.bin").then((it) => WebAssembly.compile(it)),
    download("modules.bin"),
    Promise.all(fonts.map(pagesFont)),
    import(new URL("pyodide.mjs", folder).href),
    import(new URL("pyodide.asm.mjs", folder).href),
  ]);
  // Pyodide would fetch its runtime and its standard library, which we have already. And if its
  // runtime does not start, it waits for ever without a word.
  globalThis.fetch = async () => new Response();
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const starting = WebAssembly.instantiate(runtime, imports);
    starting.catch(fail);
    return { module: runtime, instance: await starting };
  };
  return loadPyodide({
    indexURL: folder.href,
    lockFileContents: lock,
    createPyodideModule: made.default,
    ...startingOn(new Uint8Array(modules), shared),
    stderr: console.error,
  });
}

async function start() {
  const [answer, warmUp] = (await loadPython()).runPython(BRIDGE).toJs();
  let idle = 0;
  const warmUpSoon = (/** @type {number} */ pause) => {
    clearTimeout(idle);
    idle = setTimeout(() => (warmUp() ? warmUpSoon(0) : postMessage({ warm: true })), pause);
  };
  self.onmessage = ({ data }) => {
    try {
      const reply = answer(data.address, data.headers, data.body);
      const [status, text] = reply.toJs();
      reply.destroy();
      postMessage({ status, text });
    } catch (error) {
      // After any other, Python has stopped for good.
      if (!(error instanceof Error && error.name === "PythonError")) throw error;
      console.error(error);
      postMessage({ status: 500, text: "" });
    }
    warmUpSoon(IDLE_MS);
  };
  postMessage({ ready: true });
}

start().catch(fail);
