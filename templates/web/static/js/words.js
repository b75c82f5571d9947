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

function lastLanguage() {
  try {
    return localStorage.getItem("mechconvert-lang");
  } catch {
    return null;
  }
}
