// Changes the page into a new one, keeping the focus, the scroll and what is being typed.

/**
 * @param {Element} parent
 * @param {ParentNode} wanted
 */
export function morphChildren(parent, wanted) {
  const children = [...wanted.childNodes];
  const ids = new Set(children.map(idOf));
  for (const old of [...parent.children]) if (idOf(old) && !ids.has(idOf(old))) old.remove();
  let next = parent.firstChild;
  for (const child of children) {
    const old = twinFrom(next, child);
    // Moving the focused element would blur it, so what stands before it gives way.
    while (next && old !== next && old?.contains(document.activeElement)) {
      const before = next;
      next = next.nextSibling;
      parent.append(before);
    }
    if (old && old === next) next = next.nextSibling;
    else parent.insertBefore(old ?? child, next);
    if (old instanceof Element && child instanceof Element) morph(old, child);
    else if (old && old.nodeValue !== child.nodeValue) old.nodeValue = child.nodeValue;
  }
  while (next) {
    const extra = next;
    next = next.nextSibling;
    extra.remove();
  }
}

/**
 * The node, from `start` on, that a wanted one takes the place of.
 * @param {ChildNode | null} start
 * @param {ChildNode} wanted
 */
function twinFrom(start, wanted) {
  if (!(wanted instanceof Element)) return start?.nodeName === wanted.nodeName ? start : null;
  for (let old = start; old; old = old.nextSibling) {
    if (old instanceof Element && keyOf(old) === keyOf(wanted)) return old;
  }
  return null;
}

/** @param {ChildNode} node */
function idOf(node) {
  return node instanceof Element ? node.getAttribute("id") : null;
}

/** @param {Element} element */
function keyOf(element) {
  const kind = element.getAttribute("class")?.split(" ")[0];
  const names = ["name", "action", "type"].map((name) => element.getAttribute(name));
  return [element.nodeName, ...(idOf(element) ? [idOf(element)] : [kind, ...names])].join();
}

/**
 * @param {Element} old
 * @param {Element} wanted
 */
function morph(old, wanted) {
  const before = defaultOf(old);
  for (const { name } of [...old.attributes]) {
    // A player opens and closes these, and our script styles them.
    if (!wanted.hasAttribute(name) && name !== "open" && name !== "style")
      old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (!old.hasAttribute("data-own")) morphChildren(old, wanted);
  if (before !== defaultOf(old)) showDefault(old);
}

/**
 * The value that the server gave a control.
 * @param {Element} it
 */
function defaultOf(it) {
  if (it instanceof HTMLInputElement) return `${it.defaultChecked} ${it.defaultValue}`;
  if (it instanceof HTMLTextAreaElement) return it.defaultValue;
  if (it instanceof HTMLSelectElement) return [...it.options].find((o) => o.defaultSelected)?.value;
  return undefined;
}

/** @param {Element} it */
function showDefault(it) {
  if (it instanceof HTMLSelectElement) {
    it.value = defaultOf(it) ?? it.options[0]?.value;
  } else if (it instanceof HTMLInputElement && ["checkbox", "radio"].includes(it.type)) {
    it.checked = it.defaultChecked;
  } else if (it instanceof HTMLInputElement || it instanceof HTMLTextAreaElement) {
    const isTyping = it === document.activeElement && document.hasFocus();
    if (!isTyping && it.type !== "file") it.value = it.defaultValue;
  }
}
