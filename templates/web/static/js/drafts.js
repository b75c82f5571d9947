// What has been typed and not yet stored, which Back, a reload or a closed tab would lose.
const NAME = "mechconvert-drafts";
const MOST = 30;
const FIELDS = "textarea, input:not([type]), input[type=text], input[type=number]";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */
/** @typedef {Record<string, {was: string, typed: string}>} Drafts */

/** @type {WeakSet<Field>} */
const seen = new WeakSet();
/** The key under which each field was last typed in. @type {WeakMap<Field, string>} */
const keys = new WeakMap();

/** @returns {Drafts} */
function read() {
  try {
    return JSON.parse(localStorage.getItem(NAME) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {Drafts[string]} [draft]
 */
function write(key, draft) {
  const others = Object.entries(read()).filter(([other]) => other !== key);
  const all = [...others.slice(-MOST), ...(draft ? [[key, draft]] : [])];
  try {
    localStorage.setItem(NAME, JSON.stringify(Object.fromEntries(all)));
  } catch {
    // The text is still on the screen, and its form can still be sent.
  }
}

/** @param {ParentNode} parent */
function fieldsIn(parent) {
  const fields = /** @type {Field[]} */ ([...parent.querySelectorAll(FIELDS)]);
  return fields.filter((it) => it.form?.getAttribute("method") === "post");
}

/**
 * A form's hidden values tell it from those of other rows.
 * @param {Field} field
 * @param {string} path
 */
function keyOf(field, path) {
  const form = /** @type {HTMLFormElement} */ (field.form);
  const hidden = [...form.querySelectorAll("[type=hidden]")].map((it) => it.getAttribute("value"));
  const place = fieldsIn(form).indexOf(field);
  return JSON.stringify([path, form.getAttribute("action"), hidden, field.name, place]);
}

/**
 * @param {Field} field
 * @param {string} path
 */
export function keepDraft(field, path) {
  if (!field.form || !fieldsIn(field.form).includes(field)) return;
  const [old, key] = [keys.get(field), keyOf(field, path)];
  if (old && old !== key) write(old);
  keys.set(field, key);
  write(key, { was: field.defaultValue, typed: field.value });
}

/**
 * Gives a function that forgets a form's drafts as they are now, but none typed after.
 * @param {HTMLFormElement} form
 */
export function draftsOf(form) {
  const sent = fieldsIn(form).map((field) => [keys.get(field), field.value]);
  return () => {
    for (const [key, typed] of sent) if (key && read()[key]?.typed === typed) write(key);
  };
}

/**
 * Types each draft again into a field that has just appeared.
 * @param {ParentNode} screen
 * @param {string} path
 */
export function restoreDrafts(screen, path) {
  const drafts = read();
  for (const field of fieldsIn(screen).filter((it) => !seen.has(it))) {
    seen.add(field);
    const draft = drafts[keyOf(field, path)];
    if (draft?.was !== field.defaultValue || draft.typed === field.value) continue;
    field.value = draft.typed;
    field.closest("details")?.setAttribute("open", "");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
