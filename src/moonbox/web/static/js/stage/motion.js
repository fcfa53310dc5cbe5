/** Time and geometry for moving pieces. */

import { timeFactor } from "../common/preferences.js";

/** @typedef {[number, number]} Point */

// A tab in the background gets no frames, and must not stall for that.
const LONGEST_FRAME = 100;

/** @param {number} time In milliseconds at normal speed. */
function scaled(time) {
  return document.hidden ? 0 : time * timeFactor();
}

/** @param {number} time */
export async function pause(time) {
  if (scaled(time) > 0) await new Promise((resolve) => setTimeout(resolve, scaled(time)));
}

function nextFrame() {
  return new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, LONGEST_FRAME);
  });
}

/**
 * Calls `draw` on each frame with the share of the time that has passed, and last of all with 1.
 * @param {number} time
 * @param {(share: number) => void} draw
 */
export async function tween(time, draw) {
  const start = performance.now();
  for (let passed = 0; passed < scaled(time); passed = performance.now() - start) {
    draw(passed / scaled(time));
    await nextFrame();
  }
  draw(1);
}

/** @param {number} share */
export function eased(share) {
  return (1 - Math.cos(Math.PI * share)) / 2;
}

/**
 * From 0 up to 1 and back.
 * @param {number} share
 */
export function bump(share) {
  return Math.sin(Math.PI * share);
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export function distance(from, to) {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/**
 * A point on the way, which is an arc if it has a `lift`: how far its middle lies off the straight line.
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 * @param {Point} [lift]
 * @returns {Point}
 */
export function between(from, to, share, lift = [0, 0]) {
  return [
    from[0] + (to[0] - from[0]) * share + lift[0] * bump(share),
    from[1] + (to[1] - from[1]) * share + lift[1] * bump(share),
  ];
}

/**
 * The point at a share of the whole length of a line through several points.
 * @param {Point} start
 * @param {Point[]} points
 * @param {number} share
 */
export function along(start, points, share) {
  const legs = points.map((to, index) => ({ from: points[index - 1] ?? start, to }));
  let left = share * legs.reduce((sum, { from, to }) => sum + distance(from, to), 0);
  for (const { from, to } of legs) {
    if (left < distance(from, to)) return between(from, to, left / distance(from, to));
    left -= distance(from, to);
  }
  return points.at(-1) ?? start;
}

/**
 * @param {SVGGraphicsElement} piece
 * @returns {Point}
 */
export function positionOf(piece) {
  const matrix = piece.transform?.baseVal.consolidate()?.matrix;
  return matrix ? [matrix.e, matrix.f] : [0, 0];
}

/**
 * @param {Element} piece
 * @param {Point} point
 * @param {string} [more] Further transforms, round the piece's own origin.
 */
export function place(piece, [x, y], more = "") {
  piece.setAttribute("transform", `translate(${x} ${y}) ${more}`);
}
