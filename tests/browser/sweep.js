/** Finds what a player can't read on the page as it stands. `sweep.py` runs it. */

window.sweep ??= (() => {
  const SMALLEST = 11;
  const SLACK = 1.5;
  const PATIENCE = 60_000;

  // All the exemptions, each with its reason.
  const EXEMPT = {
    // The print of a Moon sheet is as small as on paper, and is zoomed to be read. Its marks lie on it by design.
    sheet: ".moon-pan svg, .moon-still, .moon-marked",
    // A lid, a book's plate and a saved picture's board are illustrations. What they say is in the words beside them.
    illustration: ".cover, .plate, .pick .portrait, body > .stage",
    // An address or a code is copied and not read, and has no spaces to break at.
    address: ".code, code",
  };
  // Anything else may scroll up and down. These must be in sight all at once.
  const WHOLE = "#result, .afterwards, #book, .caption, html:has(#dealer), html:has(#table)";
  const FRAMED = ".plate > svg, .cover > svg:not(.icon)";
  const CONTROLS = "button, a, select, summary, input";

  // What lets taps through hides words all the same.
  const solid = new CSSStyleSheet();
  solid.replaceSync("[data-solid] * { pointer-events: visiblePainted !important }");
  document.adoptedStyleSheets.push(solid);

  const style = (element) => getComputedStyle(element);
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const isExempt = (element, ...reasons) => reasons.some((reason) => element.closest(EXEMPT[reason]));
  const alpha = (colour) =>
    colour === "none"
      ? 0
      : Number(
          colour
            .match(/^rgba.*, (.+)\)|\/ (.+)\)/)
            ?.slice(1)
            .find(Boolean) ?? 1,
        );
  const frame = () => new Promise(requestAnimationFrame);

  function opacity(element) {
    // The tests leave the body and dialogs unpainted, to save time.
    const layers = ancestors(element).filter((each) => !each.matches("body, dialog"));
    return layers.reduce((product, each) => product * style(each).opacity, 1);
  }

  function isShown(element) {
    if (element.closest("defs, [inert], option") || !element.checkVisibility({ visibilityProperty: true }))
      return false;
    const isForScreenReaders = ancestors(element).some((each) => style(each).clipPath === "inset(50%)");
    return !isForScreenReaders && opacity(element) > 0.1;
  }

  function rectsOf(node, start = 0, end = node.length) {
    // A range knows nothing of letters that are squeezed into a width.
    if (node.parentElement.matches("[textLength]")) return [node.parentElement.getBoundingClientRect()];
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((rect) => rect.width > 0);
  }

  function renderedSize(element) {
    const size = Number.parseFloat(style(element).fontSize);
    if (!(element instanceof SVGElement)) return size;
    const { c, d } = element.getScreenCTM();
    return size * Math.hypot(c, d);
  }

  /** Each line of a text, without the empty room above and below its letters. */
  function inkOf(node, size) {
    const isUpright = style(node.parentElement).writingMode === "horizontal-tb";
    return rectsOf(node, node.data.search(/\S/), node.data.trimEnd().length).map(({ x, y, width, height }) =>
      isUpright
        ? new DOMRect(x, y + height / 2 - size / 3, width, size / 1.5)
        : new DOMRect(x + width / 2 - size / 3, y, size / 1.5, height),
    );
  }

  function textsIn(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const element = node.parentElement;
      if (!node.data.trim() || isExempt(element, "sheet") || !isShown(element) || !rectsOf(node).length) continue;
      const size = renderedSize(element);
      texts.push({ node, element, size, ink: inkOf(node, size) });
    }
    return texts;
  }

  const hasEdge = (element) => {
    const { backgroundColor, borderLeftWidth } = style(element);
    return !element.matches("html, body") && (alpha(backgroundColor) > 0.5 || borderLeftWidth !== "0px");
  };

  /** The box that hides a part of the rectangle, or that it spills out of. */
  function cutter(element, { left, right, top, bottom }, mayNotSpill) {
    for (const each of ancestors(element)) {
      const isPage = each === document.documentElement;
      if (
        each === document.body ||
        each.ownerSVGElement ||
        (/^(inline|contents)$/.test(style(each).display) && !each.viewBox)
      )
        continue;
      const { overflowX, overflowY, position } = style(each);
      const clips = isPage || overflowX !== "visible" || overflowY !== "visible";
      if (!clips && !(mayNotSpill && position !== "fixed" && hasEdge(each))) continue;
      const box = isPage ? new DOMRect(0, 0, each.clientWidth, innerHeight) : each.getBoundingClientRect();
      if (each.matches("[data-pan]")) return null;
      if (left < box.left - SLACK || right > box.right + SLACK) return each;
      if ((isPage || /auto|scroll/.test(overflowY)) && !each.matches(WHOLE)) {
        if (top < box.top - each.scrollTop - SLACK) return each;
        [top, bottom] = [box.top, Math.min(box.bottom, box.top + bottom - top)];
      } else if (top < box.top - SLACK || bottom > box.bottom + SLACK) return each;
      if (each.matches("dialog") || position === "fixed") mayNotSpill = false;
    }
    return null;
  }

  /** Whether it hides what is under it. A veil that only dims a card does not. */
  function paints(element) {
    const { fill, fillOpacity, stroke, backgroundColor, backgroundImage } = style(element);
    if (element.matches("text, tspan")) return false;
    const colours = [backgroundColor, ...(backgroundImage.match(/(rgba?|url)\(.*?\)/g) ?? [])];
    const own = element.ownerSVGElement
      ? alpha(fill === "none" ? stroke : fill) * fillOpacity
      : Math.max(...colours.map(alpha));
    return own * opacity(element) > 0.7;
  }

  function coverAt(element, x, y) {
    const stack = document.elementsFromPoint(x, y);
    const own = stack.findIndex((each) => each.contains(element));
    return stack.slice(0, Math.max(own, 0)).find(paints);
  }

  /** What lies on the middle or an end of the rectangle, even when that is scrolled to the middle of the screen. */
  function cover(element, { x, y, width, height }) {
    const scrolls = (each) => each.scrollHeight > each.clientHeight && /auto|scroll/.test(style(each).overflowY);
    const scroller = ancestors(element).find(scrolls) ?? document.documentElement;
    const room = scrolls(scroller) ? scroller.getBoundingClientRect() : new DOMRect(0, 0, 0, innerHeight);
    const [before, middle, inset] = [scroller.scrollTop, y + height / 2, Math.min(3, width / 2)];
    const top = element.getBoundingClientRect().top;
    scroller.scrollBy({ top: middle - room.y - room.height / 2, behavior: "instant" });
    const at = middle + element.getBoundingClientRect().top - top;
    const found = [x + inset, x + width / 2, x + width - inset].map((across) => coverAt(element, across, at));
    scroller.scrollTo({ top: before, behavior: "instant" });
    return found.find(Boolean);
  }

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  /** A line may end at a space, a hyphen, a soft hyphen that a translator has put, or a slash. */
  function brokenWord({ node, ink }) {
    if (ink.length < 2) return null;
    const words = [...node.data.matchAll(/[\p{L}\p{N}]+/gu)];
    const lines = (word) => new Set(rectsOf(node, word.index, word.index + word[0].length).map((rect) => rect.y));
    const followsSoftHyphen = (word) => node.data[word.index - 1] === "\u00ad";
    return words.find((word) => lines(word).size > (followsSoftHyphen(word) ? 2 : 1))?.[0];
  }

  /** The names that a shortened one, such as "Mat…" or "Or…3", could stand for. */
  function meanings(words, names) {
    const [, start, end] = words.trim().match(/^(.+)…(.*)$/) ?? [];
    return start ? names.filter((name) => name.startsWith(start) && name.endsWith(end)) : [];
  }

  function called(element) {
    const name = (each) => (each.id ? `#${each.id}` : each.classList.length ? `.${each.classList[0]}` : "");
    const names = ancestors(element).map(name).filter(Boolean).slice(0, 2).reverse();
    return [...names, ...(name(element) ? [] : [element.localName])].join(" ");
  }

  function* faultsOfText(text, texts, names) {
    const { node, element, size, ink } = text;
    const isDrawn = element instanceof SVGElement;
    if (isDrawn && isExempt(element, "illustration")) return;
    if (size < SMALLEST - 0.05) yield ["small", `${size.toFixed(1)} px`];
    if (meanings(node.data, names).length > 1) yield ["alike", meanings(node.data, names).join(" or ")];
    if (!isExempt(element, "address") && brokenWord(text)) yield ["broken", brokenWord(text)];
    const cutBy = ink.map((line) => cutter(element, line, !isDrawn)).find(Boolean);
    if (cutBy) return yield ["cut", `by ${called(cutBy)}`];
    const coveredBy = ink.map((line) => cover(element, line)).find(Boolean);
    if (coveredBy) return yield ["covered", `by ${called(coveredBy)}`];
    const floats = (each) =>
      ancestors(each).find((box) => /fixed|sticky/.test(style(box).position) || /auto/.test(style(box).overflowY));
    const meets = (other) => other.node.data !== node.data && other.ink.some((a) => ink.some((b) => overlap(a, b)));
    const other = texts
      .slice(texts.indexOf(text) + 1)
      .find((each) => meets(each) && floats(each.element) === floats(element));
    if (other) yield ["covered", `by "${other.node.data.trim()}"`];
  }

  function* faultsOfControl(control) {
    const box = control.getBoundingClientRect();
    const cutBy = cutter(control.parentElement, box, false);
    if (cutBy) yield ["cut", `by ${called(cutBy)}`];
    if (!control.matches("select, input[type=text]")) return;
    const { font, paddingLeft, paddingRight } = style(control);
    const words = control.selectedOptions?.[0]?.text ?? (control.value || control.placeholder);
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
    const room = control.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    if (pen.measureText(words ?? "").width > room + SLACK) yield ["cut", `"${words}"`];
  }

  function* faultsOfPicture(picture, controls) {
    const box = picture.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 1) return yield ["cut", "to nothing"];
    if (!picture.matches(FRAMED)) return;
    // Scenery is drawn past the view box, and shows in a frame of other proportions.
    const [{ width, height }, drawn] = [picture.viewBox.baseVal, picture.parentElement];
    if (Math.abs(drawn.clientWidth / drawn.clientHeight - width / height) > 0.04) yield ["cut", "by its frame's shape"];
    const over = picture.matches(".plate > *") && controls.find((each) => overlap(each.getBoundingClientRect(), box));
    if (over) yield ["covered", `by ${called(over)}`];
  }

  /** After a turn of the device the picture comes anew from the app, and the bar fits its words. */
  async function settled(root, shapes) {
    const deadline = performance.now() + PATIENCE;
    const [room, stage] = [document.querySelector("#table .scene"), document.querySelector("#stage")];
    const fits = () => {
      const ratio = room.clientWidth / room.clientHeight;
      const isLow = ratio >= 2 && shapes[stage.dataset.game].includes("low");
      return stage.classList.contains(isLow ? "low" : ratio >= 1 ? "wide" : "tall");
    };
    await frame();
    const isLookedAt = stage?.firstChild && (root.contains(stage) || stage.contains(root));
    while (isLookedAt && !fits()) {
      if (performance.now() > deadline) throw new Error("The picture never took the screen's shape");
      await frame();
    }
    await document.fonts.ready;
    for (const each of document.getAnimations()) if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
  }

  /** Each fault as its kind, the place, and the particulars. With a dialog open, only that is looked at. */
  return async ({ within, names, shapes }) => {
    const root = within
      ? document.querySelector(within)
      : ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body);
    await settled(root, shapes);
    const shown = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
    const [texts, controls] = [textsIn(root), shown(CONTROLS)];
    if (!texts.length) throw new Error("There is nothing to read");

    root.toggleAttribute("data-solid", true);
    const listed = (element, faults, words = "") =>
      [...faults].map(([kind, detail]) => [kind, called(element), `${words} ${detail}`.trim()]);
    const faults = [
      ...texts.flatMap((text) =>
        listed(text.element, faultsOfText(text, texts, names), `"${text.node.data.trim().slice(0, 40)}"`),
      ),
      ...controls.flatMap((control) => listed(control, faultsOfControl(control))),
      ...shown("svg[viewBox]:not(svg svg)").flatMap((picture) => listed(picture, faultsOfPicture(picture, controls))),
    ];
    root.toggleAttribute("data-solid", false);
    return faults;
  };
})();
