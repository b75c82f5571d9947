// Asking Python: each request carries what is stored, and its reply's changes are stored.
import { showLongWork } from "./notices.js";
import { alone, readAll, readFiles, write } from "./storage.js";

/**
 * @typedef {object} Reply
 * @property {string} lang
 * @property {string} [screen]
 * @property {string} [go] the next address; empty for the same one again
 * @property {boolean} [replace]
 * @property {string | null} [notice]
 * @property {{field: string | null, html: string}} [refusal]
 * @property {{name: string, type: string, data: string}} [download]
 * @property {import("./paper.js").Paper & {title: string}} [print]
 * @property {string[]} [need] the hashes of kept files to ask again with
 * @property {{words: string, share: number}} [working] how far it has got; ask again
 * @property {Record<string, string | null>} [changes]
 * @property {Record<string, string>} [files]
 */

/** @type {Promise<typeof import("./server.js")>} */
const host = import(
  document.documentElement.dataset.host === "static" ? "./site/host.js" : "./server.js"
);

/** Raised when Python gives no answer; its message is a key of `words.js`. */
export class NoAnswerError extends Error {}

/** Raised when the player gives up waiting. The request has changed nothing. */
export class CancelledError extends Error {}

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes.buffer;
}

/**
 * @param {"GET" | "POST"} method
 * @param {string} address
 * @param {FormData} [body]
 * @returns {Promise<Reply>}
 */
export async function ask(method, address, body = new FormData()) {
  await (await host).ready;
  if (method === "GET") return exchange(method, address, body);
  return alone(async () => {
    const reply = await exchange(method, address, body);
    const files = Object.entries(reply.files ?? {}).map(([hash, data]) => [hash, bytesOf(data)]);
    await write(reply.changes ?? {}, Object.fromEntries(files));
    return reply;
  });
}

/**
 * @param {string} method
 * @param {string} address
 * @param {FormData} body
 * @returns {Promise<Reply>}
 */
async function exchange(method, address, body) {
  const site = location.href.split("#")[0];
  const browser = { ...(await readAll()), locales: navigator.languages, site };
  body.set("_browser", new Blob([JSON.stringify(browser)]));
  const headers = { "X-Mechconvert": method, "Accept-Language": document.documentElement.lang };
  const [sent, from] = [new Set(), location.hash];
  let isCancelled = false;
  const cancel = () => {
    isCancelled = true;
  };
  for (;;) {
    const response = await (await host).send(address, headers, body).catch((error) => {
      throw error instanceof NoAnswerError ? error : new NoAnswerError("stopped");
    });
    if (!response.ok) throw new NoAnswerError("fault");
    /** @type {Reply} */
    const reply = await response.json();
    // A screen that has been left is not waited for, but what a form does is.
    if (reply.working && method === "GET" && location.hash !== from) cancel();
    showLongWork(isCancelled ? undefined : reply.working, cancel);
    if (isCancelled) throw new CancelledError();
    if (reply.working) continue;
    if (!reply.need) return reply;
    const hashes = reply.need.filter((hash) => !sent.has(hash));
    if (hashes.length === 0) throw new NoAnswerError("fault");
    for (const hash of hashes) sent.add(hash);
    for (const file of await readFiles(hashes)) body.append("_kept", file);
  }
}
