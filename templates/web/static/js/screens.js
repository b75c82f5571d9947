// The screen follows the address after `#`, so Back, reload and links all work alike.
import { ask, CancelledError } from "./asking.js";
import { inTurn } from "./jobs.js";
import { morphChildren } from "./morph.js";
import { clearRefusals, leaveNotice } from "./notices.js";
import { applyStyles, drawPreviews, putPaperAway } from "./paper.js";
import { onOtherTab } from "./storage.js";
import { likelyLanguage, showLocalTimes, useLanguage } from "./words.js";

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
/** How far down each address was left. @type {Map<string, number>} */
const scrolls = new Map();
/** The address of the screen that is drawn. */
export let shown = "/";

/** The address that the browser names. */
export function here() {
  return location.hash.startsWith("#/") ? location.hash.slice(1) : "/";
}

/** @param {string} address */
export function pathOf(address) {
  return address.split("?")[0];
}

/**
 * Moves the browser to an address, without drawing it.
 * @param {string} address
 * @param {boolean} replace
 */
export function moveTo(address, replace) {
  if (address === here()) return;
  history[replace ? "replaceState" : "pushState"](null, "", `#${address}`);
}

/**
 * Draws a screen. The same one, changed, keeps the player's place in it.
 * @param {import("./asking.js").Reply} reply
 * @param {boolean} [returning] whether to go back to where the screen was left
 */
export function draw(reply, returning = false) {
  const wanted = document.createElement("template");
  wanted.innerHTML = reply.screen ?? "";
  const row = document.activeElement?.closest("#screen li");
  const neighbours = [row?.nextElementSibling, row?.previousElementSibling];
  const hadFocus = screen.contains(document.activeElement);
  const isNew = pathOf(shown) !== pathOf(here());
  useLanguage(reply.lang);
  clearRefusals();
  scrolls.set(shown, scrollY);
  shown = here();
  if (isNew) screen.replaceChildren(wanted.content);
  else morphChildren(screen, wanted.content);
  applyStyles(screen);
  drawPreviews(screen);
  showLocalTimes(screen);
  const heading = screen.querySelector("h1");
  document.title = shown === "/" ? "mechconvert" : `${heading?.textContent} · mechconvert`;
  if (isNew) {
    putPaperAway();
    scrollTo(0, returning ? (scrolls.get(shown) ?? 0) : 0);
  }
  const hasFocus = document.activeElement?.matches("#screen :not(:disabled)");
  if (isNew || (hadFocus && !hasFocus)) {
    const first = /** @type {HTMLElement | null} */ (screen.querySelector("[data-focus]"));
    // When a row goes, the keyboard stays among its neighbours.
    const near = neighbours.find((it) => it?.isConnected)?.querySelector("a, button, summary");
    /** @type {HTMLElement | null} */ (first ?? near ?? heading)?.focus({ preventScroll: !first });
  }
  document.documentElement.toggleAttribute("data-drawn", true);
  document.dispatchEvent(new Event("screen"));
}

/**
 * Asks for the screen that the browser names, and draws it unless it is no longer wanted.
 * @param {{returning?: boolean, wanted?: () => boolean}} [how]
 */
export async function show({ returning = false, wanted = () => true } = {}) {
  const address = here();
  // An address may come from someone else's link, and these are no screens.
  const asked = /^\/(static\/|[/\\])/.test(address) ? "/missing" : address;
  const reply = await ask("GET", asked).catch((error) => {
    if (error instanceof CancelledError && address === here()) moveTo(shown, true);
    throw error;
  });
  if (address !== here() || !wanted()) return;
  if (reply.go) {
    moveTo(reply.go, true);
    await show();
  } else {
    draw(reply, returning);
  }
}

/** The page holds the first screen, so that it shows before Python has started. */
export function drawFirstScreen() {
  const lang = likelyLanguage();
  const home = /** @type {HTMLTemplateElement} */ (document.getElementById(`home-${lang}`));
  document.documentElement.lang = lang;
  morphChildren(screen, /** @type {ParentNode} */ (home.content.cloneNode(true)));
  applyStyles(screen);
}

export function followAddress() {
  history.scrollRestoration = "manual";
  let followedLink = false;
  document.addEventListener("click", ({ target }) => {
    const link = target instanceof Element ? target.closest("a[href^='#/']") : null;
    followedLink = link !== null && link.getAttribute("href") !== location.hash;
    // The screen was not drawn when it was asked for, so the player is trying again.
    if (link && !followedLink && shown !== here()) inTurn(show);
  });
  addEventListener("hashchange", () => {
    const returning = !followedLink;
    followedLink = false;
    leaveNotice();
    inTurn(() => show({ returning }));
  });
  onOtherTab(() => inTurn(show));
  inTurn(show);
}
