// The few sentences that must be said when Python cannot say them. They come from the page.
const root = document.documentElement;
/** @type {Record<string, Record<string, string>>} */
const WORDS = JSON.parse(root.dataset.words ?? "{}");

/** @param {string} key an entry of the `script` table of `web.toml` */
export function say(key) {
  return WORDS[root.lang][key];
}

/** The language to start in, before what is stored has been read. */
export function likelyLanguage() {
  const spoken = navigator.languages.map((locale) => locale.split("-")[0].toLowerCase());
  const wanted = [lastLanguage(), root.dataset.lang, ...spoken];
  return wanted.find((lang) => lang && Object.hasOwn(WORDS, lang)) ?? root.lang;
}

/** @param {string} lang */
export function useLanguage(lang) {
  root.lang = lang;
  try {
    localStorage.setItem("mechconvert-lang", lang);
  } catch {
    // Only a hint for the next first screen is lost.
  }
}

/** @param {ParentNode} parent */
export function showLocalTimes(parent) {
  const locale = navigator.languages.find((it) => it.startsWith(root.lang)) ?? root.lang;
  for (const time of parent.querySelectorAll("time")) {
    const moment = new Date(time.dateTime);
    if (Number.isNaN(moment.getTime())) continue;
    time.textContent = moment.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  }
}

function lastLanguage() {
  try {
    return localStorage.getItem("mechconvert-lang");
  } catch {
    return null;
  }
}
