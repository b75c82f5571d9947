// Sending forms, and doing what their replies say.
import { ask, bytesOf } from "./asking.js";
import { expectJob, inTurn } from "./jobs.js";
import { clearRefusals, notify, refuse } from "./notices.js";
import { print } from "./paper.js";
import { redrawn } from "./pictures.js";
import { draw, here, moveTo, pathOf, show } from "./screens.js";

const TYPING_MS = 200;
/** The number of each live form's latest change. @type {WeakMap<HTMLFormElement, number>} */
const changes = new WeakMap();
/** A live form that waits for the typing to pause. @type {{timer: number, send: () => void} | null} */
let paused = null;

export function listenToForms() {
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    paused?.send();
    submit(/** @type {HTMLFormElement} */ (event.target), event.submitter);
  });
  document.addEventListener("input", ({ target }) => {
    const control = /** @type {HTMLInputElement} */ (target);
    const form = control.form;
    if (form?.hasAttribute("data-drop") && control.files?.length) submit(form);
    if (!form?.hasAttribute("data-live")) return;
    const isTyping = ["text", "search", "number", "textarea", "range"].includes(control.type);
    changed(form, isTyping ? TYPING_MS : 0);
  });
  for (const leaving of ["focusout", "pointerdown", "visibilitychange"]) {
    document.addEventListener(leaving, () => paused?.send());
  }
  document.addEventListener("screen", () => {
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
  const [from, release] = [here(), expectJob()];
  const send = () => {
    clearTimeout(paused?.timer);
    paused = null;
    // Leaving the screen is how long work is cancelled.
    const isCancelled = () => form.hasAttribute("data-auto") && here() !== from;
    submit(form, null, () => changes.get(form) === number && !isCancelled());
    release();
  };
  paused = { timer: setTimeout(send, pause), send };
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [button]
 * @param {() => boolean} [isLatest] for a form that sends itself
 * @param {File[]} [dropped] in place of those of its file field
 */
export function submit(form, button = null, isLatest = undefined, dropped = []) {
  /** @param {string} name */
  const setting = (name) => button?.getAttribute(`form${name}`) ?? form.getAttribute(name);
  const action = setting("action") ?? pathOf(here());
  const values = new FormData(form, button);
  const field = /** @type {HTMLInputElement | null} */ (form.querySelector("input[type=file]"));
  const files = dropped.length > 0 ? dropped : [...(field?.files ?? [])];
  if (field && form.hasAttribute("data-drop")) field.value = "";
  const from = here();
  const wanted = isLatest ?? (() => true);

  inTurn(async () => {
    if (!wanted()) return;
    if (setting("method") !== "post") return search(action, values, form, from, wanted);
    if (field) values.delete(field.name);
    for (const file of field ? files : []) {
      const sent = field?.hasAttribute("data-picture") ? await redrawn(file) : file;
      values.append(field?.name ?? "", sent, file.webkitRelativePath || file.name);
    }
    const reply = await ask("POST", action, values);
    if (reply.refusal) return wanted() ? refuse(reply.refusal, form) : undefined;
    clearRefusals();
    if (reply.download) save(reply.download);
    if (reply.print) await print(reply.print);
    if (reply.notice) notify(reply.notice);
    if (from !== here() && pathOf(from) !== pathOf(here())) return;
    if (reply.screen && wanted()) draw(reply);
    if (reply.go === undefined) return;
    if (reply.go) moveTo(reply.go, Boolean(reply.replace));
    await show({ wanted });
    if (!isLatest) HTMLFormElement.prototype.reset.call(form);
  }, form);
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
  moveTo(reply.go || address, pathOf(reply.go || address) === pathOf(here()));
  if (reply.go) await show();
  else draw(reply);
}

/** @param {{name: string, type: string, data: string}} file */
function save({ name, type, data }) {
  const href = URL.createObjectURL(new Blob([bytesOf(data)], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
