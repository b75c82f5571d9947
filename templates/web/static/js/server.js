// The installed host: Python answers from `mechconvert serve`.

/** Settles once Python can answer. */
export const ready = Promise.resolve();

/**
 * @param {string} address
 * @param {Record<string, string>} headers
 * @param {FormData} body
 * @returns {Promise<Response>}
 */
export function send(address, headers, body) {
  const url = new URL(address, location.origin);
  // An address may come from someone else's link, and the body holds all that is stored.
  if (url.origin !== location.origin) return send("/missing", headers, body);
  return fetch(url, { method: "POST", headers, body });
}
