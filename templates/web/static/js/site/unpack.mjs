// Python's files travel as one: a line of JSON with each one's path and size, then their bytes.
const HOME = "/python";

/** @typedef {{mkdirTree: Function, writeFile: Function}} Disk Pyodide's file system */

/**
 * The options with which Pyodide starts on these files.
 * @param {Uint8Array} bundle
 */
export function startingOn(bundle) {
  return { env: { PYTHONPATH: HOME }, fsInit: (/** @type {Disk} */ disk) => unpack(bundle, disk) };
}

/**
 * @param {Uint8Array} bundle
 * @param {Disk} disk
 */
function unpack(bundle, disk) {
  let at = bundle.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)));
  const folders = Object.keys(sizes).map((path) => path.slice(0, path.lastIndexOf("/") + 1));
  for (const folder of new Set(folders)) disk.mkdirTree(`${HOME}/${folder}`);
  for (const [path, size] of Object.entries(sizes)) {
    disk.writeFile(`${HOME}/${path}`, bundle.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}
