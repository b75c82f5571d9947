// What needs no Python: copying, closing folds, dropping files, and keeping the screen awake.
import { submit } from "./forms.js";
import { notify } from "./notices.js";
import { say } from "./words.js";

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let awake;

export function listenToTouches() {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("[data-copy]") : null;
    if (button) copy(button.getAttribute("data-copy") ?? "");
  });
  document.addEventListener("keydown", ({ key, target }) => {
    const fold = key === "Escape" && target instanceof Element && target.closest("details[open]");
    if (!fold) return;
    fold.removeAttribute("open");
    fold.querySelector("summary")?.focus();
  });
  for (const kind of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(kind, dragged);
  }
  for (const kind of ["screen", "visibilitychange"]) document.addEventListener(kind, stayAwake);
}

/** @param {string} text */
async function copy(text) {
  let key = "copied";
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    key = "not-copied";
  }
  notify(new Text(say(key)));
}

/** @param {DragEvent} event */
async function dragged(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  // The browser would leave the app to show the file.
  event.preventDefault();
  const forms = [...document.forms].filter((it) => it.hasAttribute("data-drop"));
  const target = /** @type {Node} */ (event.target);
  const form = forms.length === 1 ? forms[0] : forms.find((it) => it.contains(target));
  for (const it of forms) it.classList.toggle("over", it === form && event.type === "dragover");
  if (event.type !== "drop" || !form) return;
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  const found = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : [/** @type {File} */ (item.getAsFile())];
  });
  submit(form, { dropped: (await Promise.all(found)).flat() });
}

/**
 * The files in a dropped folder, each named with its path.
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return files;
    files.push(...(await Promise.all(some.map(filesIn))).flat());
  }
}

/** A screen with `data-awake` keeps the display on, where the browser allows it. */
function stayAwake() {
  if (document.querySelector("[data-awake]") && !document.hidden) {
    awake ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    awake?.then((lock) => lock?.release());
    awake = undefined;
  }
}
