// Runs the application under Pyodide, from this site's own files. `scripts/site` puts them there.
const folder = new URL("../../python/", import.meta.url);
// Python then has to start, which is about this share of the wait.
const STARTING = 0.15;
const IDLE_MS = 400;

const BRIDGE = `
import sys
sys.path[:0] = ["/app", "/libraries.zip"]
from mechconvert.web.in_browser import answer, warming_up
steps = warming_up()
(
    lambda address, headers, body: answer(address, headers.to_py(), body.to_bytes()),
    lambda: next(steps, None),
)`;

/**
 * Downloads Python's files side by side, and tells the page how far they have got.
 * @returns {Promise<Record<string, Uint8Array<ArrayBuffer>>>}
 */
async function download() {
  /** @type {Record<string, number>} */
  const sizes = await (await fetch(new URL("sizes.json", folder))).json();
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let [loaded, told] = [0, 0];
  const files = Object.entries(sizes).map(async ([name, size]) => {
    const response = await fetch(new URL(name, folder));
    if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
    const [reader, bytes] = [response.body.getReader(), new Uint8Array(size)];
    for (let at = 0, part = await reader.read(); !part.done; part = await reader.read()) {
      bytes.set(part.value, at);
      at += part.value.length;
      loaded += part.value.length;
      if (loaded - told < total / 50) continue;
      told = loaded;
      postMessage({ loaded: (loaded / total) * (1 - STARTING) });
    }
    return [name, bytes];
  });
  return Object.fromEntries(await Promise.all(files));
}

async function start() {
  const [files, { loadPyodide }] = await Promise.all([
    download(),
    import(new URL("pyodide.mjs", folder).href),
  ]);
  // Pyodide fetches its own files by name: hand it those that have just been downloaded.
  const fetchFromSite = fetch;
  globalThis.fetch = async (url, options) => {
    const name = String(url).slice(folder.href.length);
    const headers = { "Content-Type": name.endsWith(".wasm") ? "application/wasm" : "" };
    return name in files ? new Response(files[name], { headers }) : fetchFromSite(url, options);
  };
  const python = await loadPyodide({ indexURL: folder.href, stderr: console.error });
  globalThis.fetch = fetchFromSite;
  python.FS.writeFile("/libraries.zip", files["libraries.zip"]);
  python.unpackArchive(files["app.zip"], "zip", { extractDir: "/app" });
  const [answer, warmUp] = python.runPython(BRIDGE).toJs();

  let idle = 0;
  const warmUpSoon = (/** @type {number} */ pause) => {
    clearTimeout(idle);
    idle = setTimeout(() => warmUp() && warmUpSoon(0), pause);
  };
  self.onmessage = ({ data }) => {
    const reply = answer(data.address, data.headers, data.body);
    const [status, text] = reply.toJs();
    reply.destroy();
    postMessage({ status, text });
    warmUpSoon(IDLE_MS);
  };
  postMessage({ ready: true });
}

start().catch((error) => {
  console.error(error);
  postMessage({ failed: true });
});
