// The static host: Python answers from a worker in this very browser.
import { NoAnswerError } from "../asking.js";
import { showWork } from "../notices.js";

/** @typedef {{resolve: (response: Response) => void, reject: (error: Error) => void}} Waiting */

/** @type {Waiting[]} The worker answers in order. */
const waiting = [];
/** @type {Worker | undefined} */
let worker;

/** Settles once Python can answer, which is marked for the benchmark. */
export const ready = new Promise((resolve, reject) => {
  const fail = () => {
    const error = new NoAnswerError("no-start");
    worker = undefined;
    reject(error);
    for (const each of waiting.splice(0)) each.reject(error);
  };
  if (typeof WebAssembly !== "object") return fail();
  showWork("starting", 0);
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = fail;
  worker.onmessage = ({ data }) => {
    if ("loaded" in data) showWork("starting", data.loaded);
    if ("failed" in data) fail();
    if ("ready" in data) resolve(performance.mark("python"));
    if ("warm" in data) document.documentElement.toggleAttribute("data-warm", true);
    if ("status" in data) waiting.shift()?.resolve(new Response(data.text, data));
  };
});

// Only now, so that the files come from the browser's own cache and are not downloaded twice.
ready.then(() => navigator.serviceWorker?.register("offline.js")).catch(() => undefined);

/**
 * @param {string} address
 * @param {Record<string, string>} headers
 * @param {FormData} form
 * @returns {Promise<Response>}
 */
export async function send(address, headers, form) {
  const boundary = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const all = { ...headers, "Content-Type": `multipart/form-data; boundary=${boundary}` };
  const body = await encoded(form, boundary).arrayBuffer();
  return new Promise((resolve, reject) => {
    if (!worker) return reject(new NoAnswerError("no-start"));
    waiting.push({ resolve, reject });
    worker.postMessage({ address, headers: all, body }, [body]);
  });
}

/**
 * A form as `fetch` would send it. In WebKit, a `Response` will not read one that holds a file.
 * @param {FormData} form
 * @param {string} boundary
 */
function encoded(form, boundary) {
  /** @param {string} text */
  const quoted = (text) => `"${text.replace(/["\r\n]/g, encodeURIComponent)}"`;
  const parts = [...form].flatMap(([name, value]) => {
    const file = typeof value === "string" ? "" : `; filename=${quoted(value.name)}`;
    const heading = `Content-Disposition: form-data; name=${quoted(name)}${file}`;
    return [`--${boundary}\r\n${heading}\r\n\r\n`, value, "\r\n"];
  });
  return new Blob([...parts, `--${boundary}--\r\n`]);
}
