/** Paper that falls over the whole page. */

import { prefersStillness } from "../common/preferences.js";

const FLAKES = 90;
const KINDS = 6; // The classes `flake-0` and on, in table.css.
const SHORTEST_FALL = 2600;
const LONGEST_DELAY = 1100;

/** @param {number} most */
function upTo(most) {
  return Math.random() * most;
}

export function throwConfetti() {
  if (prefersStillness()) return;
  const sky = document.createElement("div");
  sky.className = "confetti";
  document.body.append(sky);
  const falls = Array.from({ length: FLAKES }, (_, index) => {
    const flake = document.createElement("i");
    flake.className = `flake-${index % KINDS}`;
    sky.append(flake);
    const across = upTo(100);
    const transform = [
      `translate(${across}vw, -5vh)`,
      `translate(${across - 12 + upTo(24)}vw, 105vh) rotate3d(1, ${upTo(1)}, ${upTo(1)}, ${2 + upTo(3)}turn)`,
    ];
    const timing = { duration: SHORTEST_FALL + upTo(SHORTEST_FALL), delay: upTo(LONGEST_DELAY) };
    return flake.animate({ transform }, { ...timing, easing: "linear", fill: "both" }).finished;
  });
  Promise.allSettled(falls).then(() => sky.remove());
}
