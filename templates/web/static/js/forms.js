// Sending forms, and doing what their replies say.
import { ask, bytesOf } from "./asking.js";
import { draftsOf, keepDraft, restoreDrafts } from "./drafts.js";
import { expectJob, inTurn } from "./jobs.js";
import { clearRefusals, dismiss, notify, refuse } from "./notices.js";
import { print } from "./paper.js";
import { redrawn } from "./pictures.js";
import { draw, here, moveTo, pathOf, show, shown } from "./screens.js";

const TYPING_MS = 200;
/** The number of each live form's latest change. @type {WeakMap<HTMLFormElement, number>} */
const changes = new WeakMap();
/** When each form was last typed in. @type {WeakMap<HTMLFormElement, number>} */
const typedIn = new WeakMap();
/** A live form that waits for the typing to pause. @type {{timer: number, send: () => void} | null} */
let paused = null;
/** The last tap, until it is answered. @type {{form: HTMLFormElement, says: string, ended: boolean} | null} */
let lastTap = null;

export function listenToForms() {
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    paused?.send();
    submit(/** @type {HTMLFormElement} */ (event.target), { button: event.submitter });
  });
  document.addEventListener("input", ({ target, timeStamp }) => {
    const control = /** @type {HTMLInputElement} */ (target);
    const form = control.form;
    keepDraft(control, pathOf(shown));
    if (form) typedIn.set(form, timeStamp);
    if (form?.hasAttribute("data-drop") && control.files?.length) submit(form);
    if (!form?.hasAttribute("data-live")) return;
    const isTyping = ["text", "search", "number", "textarea", "range"].includes(control.type);
    changed(form, isTyping ? TYPING_MS : 0);
  });
  for (const leaving of ["focusout", "pointerdown", "visibilitychange"]) {
    document.addEventListener(leaving, () => paused?.send());
  }
  document.addEventListener("screen", () => {
    restoreDrafts(document, pathOf(shown));
    const form = /** @type {HTMLFormElement | null} */ (document.querySelector("form[data-auto]"));
    if (form) changed(form, Number(form.dataset.auto));
  });
}

/**
 * Sends a form after a pause, unless it has changed again by then.
 * @param {HTMLFormElement} form
 * @param {number} pause
 */
function changed(form, pause) {
  const number = (changes.get(form) ?? 0) + 1;
  changes.set(form, number);
  paused?.send();
  const [from, release] = [shown, expectJob()];
  const send = () => {
    clearTimeout(paused?.timer);
    paused = null;
    // Leaving the screen is how long work is cancelled.
    const isCancelled = () => form.hasAttribute("data-auto") && here() !== from;
    submit(form, { from, isLatest: () => changes.get(form) === number && !isCancelled() });
    release();
  };
  paused = { timer: setTimeout(send, pause), send };
}

/**
 * @param {HTMLFormElement} form
 * @param {object} [how]
 * @param {HTMLElement | null} [how.button]
 * @param {() => boolean} [how.isLatest] for a form that sends itself
 * @param {File[]} [how.dropped] in place of those of its file field
 * @param {string} [how.from] the address of the form's screen, which may have been left since
 */
export function submit(form, { button = null, isLatest, dropped = [], from = shown } = {}) {
  /** @param {string} name */
  const setting = (name) => button?.getAttribute(`form${name}`) ?? form.getAttribute(name);
  const action = setting("action") ?? pathOf(from);
  const values = new FormData(form, button);
  const field = /** @type {HTMLInputElement | null} */ (form.querySelector("input[type=file]"));
  const files = dropped.length > 0 ? dropped : [...(field?.files ?? [])];
  if (field && form.hasAttribute("data-drop")) field.value = "";
  const wanted = isLatest ?? (() => true);
  const [forgetDrafts, typed] = [draftsOf(form), typedIn.get(form)];
  const tap = { form, says: saying(form, button), ended: false };
  const twin = button && lastTap?.form === form && lastTap.says === tap.says ? lastTap : null;
  if (button) lastTap = tap;

  const job = async () => {
    if (!wanted()) return;
    // A double tap counts twice only if the first left the same button offering the same thing.
    tap.ended = Boolean(twin && (twin.ended || saying(form, button) !== tap.says));
    if (tap.ended) return;
    if (setting("method") !== "post") return search(action, values, form, from, wanted);
    if (field) values.delete(field.name);
    for (const file of field ? files : []) {
      const sent = field?.hasAttribute("data-picture") ? await redrawn(file) : file;
      values.append(field?.name ?? "", sent, file.webkitRelativePath || file.name);
    }
    const reply = await ask("POST", action, values);
    if (isLatest || !reply.refusal) forgetDrafts();
    if (reply.refusal) return wanted() ? refuse(reply.refusal, form) : undefined;
    clearRefusals();
    dismiss(form);
    tap.ended = Boolean(reply.download || reply.print);
    if (reply.download) save(reply.download);
    if (reply.print) await print(reply.print);
    if (reply.notice) notify(reply.notice);
    if (from !== here() && pathOf(from) !== pathOf(here())) return;
    if (reply.screen && wanted()) draw(reply);
    if (reply.go === undefined) return;
    if (reply.go) moveTo(reply.go, Boolean(reply.replace));
    await show(reply.go ? {} : { wanted });
    // What has been typed while the answer was on its way stays.
    if (!isLatest && typedIn.get(form) === typed) HTMLFormElement.prototype.reset.call(form);
  };
  const answered = () => {
    if (lastTap === tap) lastTap = null;
  };
  inTurn(() => job().finally(answered), form);
}

/**
 * What a tap on a button would send now.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function saying(form, button) {
  if (!button?.isConnected || /** @type {HTMLButtonElement} */ (button).form !== form) return "";
  const own = ["name", "value", "formaction", "disabled"].map((it) => button.getAttribute(it));
  return JSON.stringify([form.getAttribute("action"), own, [...new FormData(form)]]);
}

/**
 * A form that only asks puts its values in the address.
 * @param {string} action
 * @param {FormData} values
 * @param {HTMLFormElement} form
 * @param {string} from
 * @param {() => boolean} wanted
 */
async function search(action, values, form, from, wanted) {
  const given = [...values].filter(([, value]) => value !== "");
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const address = given.length > 0 ? `${action}?${query}` : action;
  const reply = await ask("GET", address);
  if (!wanted() || pathOf(from) !== pathOf(here())) return;
  if (reply.refusal) return refuse(reply.refusal, form);
  // Back must skip a screen that sends itself, or it would lead straight here again.
  const isSkipped = form.hasAttribute("data-auto");
  moveTo(reply.go || address, isSkipped || pathOf(reply.go || address) === pathOf(here()));
  if (reply.go) await show();
  else draw(reply);
}

/** @param {{name: string, type: string, data: string}} file */
function save({ name, type, data }) {
  const href = URL.createObjectURL(new Blob([bytesOf(data)], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
