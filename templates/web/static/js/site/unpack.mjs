// Python's files travel as one: a line of JSON with each one's path and size, then their bytes.
const HOME = "/python";

/** @typedef {{mkdirTree: Function, writeFile: Function}} Disk Pyodide's file system */

/**
 * The options with which Pyodide starts on these files.
 * @param {Uint8Array} bundle
 * @param {[string, Uint8Array][]} [others] each with its path
 */
export function startingOn(bundle, others = []) {
  const fsInit = (/** @type {Disk} */ disk) => write([...filesIn(bundle), ...others], disk);
  return { env: { PYTHONPATH: HOME }, fsInit };
}

/**
 * @param {Uint8Array} bundle
 * @returns {Generator<[string, Uint8Array]>}
 */
function* filesIn(bundle) {
  let at = bundle.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)));
  for (const [path, size] of Object.entries(sizes)) {
    yield [path, bundle.subarray(at, at + size)];
    at += size;
  }
}

/**
 * @param {[string, Uint8Array][]} files
 * @param {Disk} disk
 */
function write(files, disk) {
  const folders = files.map(([path]) => path.slice(0, path.lastIndexOf("/") + 1));
  for (const folder of new Set(folders)) disk.mkdirTree(`${HOME}/${folder}`);
  for (const [path, data] of files) disk.writeFile(`${HOME}/${path}`, data, { canOwn: true });
}
