/** Audio starts only after a tap, and stops with the mute button. */

import { preferences } from "../common/preferences.js";

// Of a touch, only its end counts as a gesture for audio.
const GESTURES = ["pointerup", "keydown"];

let tapped = false;

export function mayBeHeard() {
  return tapped && !preferences.muted && !document.hidden;
}

/**
 * Calls back inside each gesture, which is the only place where a browser lets audio start.
 * @param {() => void} start
 */
export function onGesture(start) {
  for (const type of GESTURES) window.addEventListener(type, start, { capture: true });
}

onGesture(() => {
  tapped = true;
});
