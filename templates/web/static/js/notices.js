// What is said beside a screen: passing notices, refusals, and that work is going on.
import { say } from "./words.js";

const NOTICE_MS = 4000;
const UNDO_MS = 12000;
const PATIENCE_MS = 500;
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
const working = /** @type {HTMLElement} */ (document.getElementById("working"));
let noticeTimer = 0;
let workingTimer = 0;

/** @param {string | Node} content HTML from our own templates, or a node */
export function notify(content) {
  if (typeof content === "string") notice.innerHTML = content;
  else notice.replaceChildren(content);
  clearTimeout(noticeTimer);
  const lasts = notice.querySelector("button") ? UNDO_MS : NOTICE_MS;
  const fade = () => {
    if (notice.contains(document.activeElement)) noticeTimer = setTimeout(fade, NOTICE_MS);
    else notice.replaceChildren();
  };
  noticeTimer = setTimeout(fade, lasts);
}

/** A notice does not follow the player to another screen, unless it offers to undo something. */
export function leaveNotice() {
  if (!notice.querySelector("button")) notice.replaceChildren();
}

/**
 * A notice goes once its own form has been sent.
 * @param {HTMLFormElement} form
 */
export function dismiss(form) {
  if (!notice.contains(form)) return;
  notice.replaceChildren();
  document.querySelector("h1")?.focus({ preventScroll: true });
}

/**
 * Says what is going on, and how far it has got if that is known.
 * @param {string} key
 * @param {number} [share]
 */
export function showWork(key, share) {
  const bar = document.createElement("progress");
  bar.ariaLabel = say(key);
  if (share !== undefined) bar.value = share;
  working.replaceChildren(say(key), bar);
}

/**
 * Says how far a request has got. The button stays the same one, so that a press on it is not lost.
 * @param {{words: string, share: number} | undefined} work none once it has ended
 * @param {() => void} cancel
 */
export function showLongWork(work, cancel) {
  let button = working.querySelector("button");
  if (!work) return button ? working.replaceChildren() : undefined;
  const { words, share } = work;
  const [line, bar] = [document.createElement("span"), document.createElement("progress")];
  // A screen reader hears of the work once, and not at every piece.
  Object.assign(line, { textContent: words, ariaHidden: "true" });
  Object.assign(bar, { value: share, ariaLabel: words });
  if (!button) {
    button = Object.assign(document.createElement("button"), { textContent: say("cancel") });
    working.replaceChildren(button);
  }
  while (button.previousSibling) button.previousSibling.remove();
  button.before(line, bar);
  button.onclick = cancel;
}

/** @param {boolean} isBusy */
export function setBusy(isBusy) {
  clearTimeout(workingTimer);
  document.documentElement.toggleAttribute("data-busy", isBusy);
  if (!isBusy) return working.replaceChildren();
  workingTimer = setTimeout(() => {
    if (!working.hasChildNodes()) showWork("working");
  }, PATIENCE_MS);
}

export function clearRefusals() {
  for (const old of document.querySelectorAll(".refusal")) old.remove();
  for (const old of document.querySelectorAll("[aria-describedby=refusal]")) {
    old.removeAttribute("aria-invalid");
    old.removeAttribute("aria-describedby");
  }
}

/**
 * Puts problems beside the field, or else the form, that caused them.
 * @param {{field: string | null, html: string}} refusal
 * @param {HTMLFormElement} [form]
 */
export function refuse({ field, html }, form) {
  clearRefusals();
  const box = Object.assign(document.createElement("div"), { id: "refusal", role: "alert" });
  box.className = "refusal";
  box.innerHTML = html;
  const shown = form?.closest("#screen") ? form : undefined;
  const named = `[name="${CSS.escape(field ?? "")}"]:not([type=hidden])`;
  const control = shown?.querySelector(named);
  control?.setAttribute("aria-invalid", "true");
  control?.setAttribute("aria-describedby", box.id);
  const cause = control?.closest("fieldset.chips") ?? control?.closest("label") ?? control ?? shown;
  if (cause) cause.after(box);
  else document.querySelector("main")?.prepend(box);
  for (let it = box.closest("details"); it; it = it.parentElement?.closest("details") ?? null) {
    it.open = true;
  }
  box.scrollIntoView({ block: "nearest" });
}

/**
 * A refusal in the script's own words.
 * @param {string} key
 * @param {HTMLFormElement} [form]
 */
export function refuseWith(key, form) {
  const line = Object.assign(document.createElement("p"), { className: "problem error" });
  line.textContent = say(key);
  refuse({ field: null, html: line.outerHTML }, form);
}
