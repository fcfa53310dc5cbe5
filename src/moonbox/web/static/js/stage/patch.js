/** Turns the old picture into the new one by changing only what differs. Scenery is slow to build and to paint. */

// An element with other values for these is another thing, and must not inherit the old one's focus or animation.
const IDENTITY = ["data-piece", "data-move", "data-opens", "data-undo", "data-pan", "id"];

/**
 * Gives `parent` children like those of `model`, from which it may take them.
 * @param {Element} parent
 * @param {Element} model
 */
export function patchChildren(parent, model) {
  const [olds, news] = [[...parent.childNodes], [...model.childNodes]];
  // The ends are matched first, so that something new in the middle doesn't shift all that follows it.
  /** @type {Node | null} */
  let tail = null;
  while (olds.at(-1)?.isEqualNode(news.at(-1) ?? null)) {
    tail = olds.pop() ?? null;
    news.pop();
  }
  for (const [index, fresh] of news.entries()) {
    const old = olds[index];
    if (old) patch(old, fresh);
    else parent.insertBefore(fresh, tail);
  }
  for (const old of olds.slice(news.length)) old.remove();
}

/**
 * @param {ChildNode} old
 * @param {ChildNode} fresh
 */
function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element && isSameThing(old, fresh))) return old.replaceWith(fresh);
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  patchChildren(old, fresh);
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function isSameThing(old, fresh) {
  return (
    old.nodeName === fresh.nodeName && IDENTITY.every((name) => old.getAttribute(name) === fresh.getAttribute(name))
  );
}
