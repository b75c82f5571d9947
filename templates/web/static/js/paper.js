// Printed pages inside the app: previews in a frame, and printing from the page itself.

/** @typedef {{css: string, body: string}} Paper */

// A sheet of A4 or Letter, with its margins, in CSS pixels.
const FRAME_WIDTH = 794;
// Pages to read get a frame this narrow on a phone, and their own style lays them out for it.
const [READING_WIDTH, PHONE_WIDTH] = [350, 600];
const PRINTING = "#app { display: none } #paper { display: contents }";
/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();
const fitting = new ResizeObserver((boxes) => {
  for (const box of boxes) fit(box.target);
});

/**
 * The page's policy allows no inline style, but its own script may set any.
 * @param {ParentNode} parent
 */
export function applyStyles(parent) {
  for (const it of parent.querySelectorAll("[data-style]")) {
    /** @type {HTMLElement} */ (it).style.cssText = it.getAttribute("data-style") ?? "";
  }
}

/** @param {ParentNode} parent */
export function drawPreviews(parent) {
  for (const box of parent.querySelectorAll("[data-paper]")) {
    const json = box.getAttribute("data-paper") ?? "";
    const frame = box.querySelector("iframe") ?? newFrame(box);
    const inside = /** @type {(Window & typeof globalThis) | null} */ (frame.contentWindow);
    if (!inside || (drawn.get(box) === json && inside.document.body?.hasChildNodes())) continue;
    drawn.set(box, json);
    /** @type {Paper} */
    const paper = JSON.parse(json);
    const page = inside.document;
    if (!page.doctype) startFrame(page).then(() => fit(box));
    const style = new inside.CSSStyleSheet();
    style.replaceSync(`${paper.css} html { overflow: hidden }`);
    page.adoptedStyleSheets = [style];
    page.documentElement.lang = document.documentElement.lang;
    page.body.innerHTML = paper.body;
    applyStyles(page);
    fit(box);
  }
}

/** @param {Element} box */
function newFrame(box) {
  const frame = document.createElement("iframe");
  frame.title = box.getAttribute("aria-label") ?? "";
  frame.inert = !box.hasAttribute("data-read");
  frame.tabIndex = -1;
  box.append(frame);
  fitting.observe(box);
  return frame;
}

/** @param {Document} page */
function startFrame(page) {
  // An empty frame has no doctype, and would lay its pages out by old rules.
  page.open();
  page.write("<!doctype html><html><head></head><body></body></html>");
  page.close();
  return addFonts(page);
}

/**
 * An empty frame has no service worker, so offline it could not fetch the fonts itself.
 * @param {Document} page
 */
async function addFonts(page) {
  const sheet = [...document.styleSheets].find((it) => it.href?.endsWith("/fonts.css"));
  for (const rule of sheet?.cssRules ?? []) {
    /** @param {string} name */
    const value = (name) => /** @type {CSSFontFaceRule} */ (rule).style.getPropertyValue(name);
    const file = await fetch(new URL(value("src").split('"')[1] ?? "", sheet?.href ?? ""));
    const [family, weight] = [value("font-family").replaceAll('"', ""), value("font-weight")];
    page.fonts.add(new FontFace(family, await file.arrayBuffer(), { weight }));
  }
}

/** @param {Element} box */
function fit(box) {
  if (!box.isConnected) return fitting.unobserve(box);
  const frame = box.querySelector("iframe");
  const body = frame?.contentDocument?.body;
  if (!frame || !body || !box.clientWidth) return;
  const isNarrow = box.hasAttribute("data-read") && box.clientWidth < PHONE_WIDTH;
  const width = isNarrow ? READING_WIDTH : FRAME_WIDTH;
  frame.width = String(width);
  const height = Math.ceil(body.getBoundingClientRect().bottom) + 30;
  frame.height = String(height);
  frame.style.transform = `scale(${box.clientWidth / width})`;
  requestAnimationFrame(() => {
    /** @type {HTMLElement} */ (box).style.aspectRatio = `${width} / ${height}`;
  });
}

/**
 * A frame does not print at its page size, so the pages take the app's place, on paper only.
 * @param {Paper & {title: string}} paper
 */
export async function print(paper) {
  const style = new CSSStyleSheet({ media: "print" });
  style.replaceSync(`${paper.css} ${PRINTING}`);
  usePaper([style], paper.body, "screen");
  const pictures = [...document.querySelectorAll("#paper img")];
  await Promise.allSettled([
    ...[...document.fonts].map((font) => font.load()),
    ...pictures.map((picture) => /** @type {HTMLImageElement} */ (picture).decode()),
  ]);
  const title = document.title;
  document.title = paper.title;
  addEventListener("afterprint", () => Object.assign(document, { title }), { once: true });
  window.print();
}

/** From now on, printing prints the screen again. */
export function putPaperAway() {
  if (document.adoptedStyleSheets.length > 0) usePaper([], "", "all");
}

/**
 * @param {CSSStyleSheet[]} styles
 * @param {string} body
 * @param {string} appMedia
 */
function usePaper(styles, body, appMedia) {
  const paper = /** @type {HTMLElement} */ (document.getElementById("paper"));
  document.adoptedStyleSheets = styles;
  const own = /** @type {HTMLLinkElement} */ (document.getElementById("app-style")).sheet;
  if (own) own.media.mediaText = appMedia;
  paper.innerHTML = body;
  applyStyles(paper);
}
