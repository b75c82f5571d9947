// The browser's storage: a text for each key, and files by their hash. Python alone reads them.
const NAME = "mechconvert";
const STORES = ["texts", "files"];
const tabs = new BroadcastChannel(NAME);
/** @type {Promise<IDBDatabase> | undefined} */
let opening;
let hasAsked = false;
let known = stamp();

/** Raised when the browser will not read or write what is stored. */
export class StorageError extends Error {}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(new StorageError(request.error?.name));
  });
}

async function open() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => {
    for (const name of STORES) request.result.createObjectStore(name);
  };
  const database = await result(request);
  database.onversionchange = () => database.close();
  return database;
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  // A phone may close the connection of a tab that it has put to sleep: open it once more.
  for (const last of [false, true]) {
    try {
      opening ??= open();
      return (await opening).transaction(STORES, mode);
    } catch (error) {
      opening = undefined;
      if (last) throw error instanceof StorageError ? error : new StorageError();
    }
  }
  throw new StorageError();
}

/** Every stored text, and the hashes of the files. */
export async function readAll() {
  const reading = await begin("readonly");
  const [keys, texts, files] = await Promise.all([
    result(reading.objectStore("texts").getAllKeys()),
    result(reading.objectStore("texts").getAll()),
    result(reading.objectStore("files").getAllKeys()),
  ]);
  return { texts: Object.fromEntries(keys.map((key, at) => [key, String(texts[at])])), files };
}

/** @param {string[]} hashes */
export async function readFiles(hashes) {
  const files = (await begin("readonly")).objectStore("files");
  const all = await Promise.all(hashes.map((hash) => result(files.get(hash))));
  return all.map((data) => new Blob([data]));
}

/**
 * Stores all of a reply's changes or none, and forgets the files that no text mentions.
 * @param {Record<string, string | null>} changes
 * @param {Record<string, ArrayBuffer>} newFiles
 */
export async function write(changes, newFiles) {
  if (Object.keys({ ...changes, ...newFiles }).length === 0) return;
  const writing = await begin("readwrite");
  const done = new Promise((resolve, reject) => {
    writing.oncomplete = resolve;
    writing.onabort = () => reject(new StorageError(writing.error?.name));
  });
  const [texts, files] = STORES.map((name) => writing.objectStore(name));
  for (const [key, text] of Object.entries(changes)) {
    if (text === null) texts.delete(key);
    else texts.put(text, key);
  }
  for (const [hash, data] of Object.entries(newFiles)) files.put(data, hash);
  const [kept, hashes] = [texts.getAll(), files.getAllKeys()];
  hashes.onsuccess = () => {
    const everything = kept.result.join();
    for (const hash of hashes.result) if (!everything.includes(String(hash))) files.delete(hash);
  };
  await done;
  tabs.postMessage("changed");
  known = stamp(String(Math.random()));
  // Without this, a browser that is short of space may clear it all.
  if (!hasAsked) navigator.storage?.persist?.().catch(() => false);
  hasAsked = true;
}

/** @param {() => void} listener called when another tab has stored something */
export function onOtherTab(listener) {
  const heard = () => {
    known = stamp();
    listener();
  };
  tabs.onmessage = heard;
  // A tab that a phone has put to sleep hears nothing.
  document.addEventListener("visibilitychange", () => known !== stamp() && heard());
}

/**
 * The mark of the latest change by any tab.
 * @param {string} [fresh]
 */
function stamp(fresh) {
  try {
    if (fresh) localStorage.setItem(`${NAME}-changed`, fresh);
    return localStorage.getItem(`${NAME}-changed`);
  } catch {
    return null;
  }
}

/**
 * Runs a job that reads and then writes, with no other tab's in between.
 * @template T
 * @param {() => Promise<T>} job
 * @returns {Promise<T>}
 */
export async function alone(job) {
  return await (navigator.locks ? navigator.locks.request(NAME, job) : job());
}
