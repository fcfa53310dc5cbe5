/** Buttons that a small child should not set off by chance. */

import { notify } from "./dialogs.js";
import { words } from "./words.js";

// As long as the ring in table.css takes to fill.
const HOLD = 900;

/**
 * While `needed`, a finger or mouse must stay on the button. Keyboards and screen readers need no holding.
 * @param {HTMLElement} button
 * @param {() => boolean} needed
 * @param {() => void} act
 */
export function onLongPress(button, needed, act) {
  let timer = 0;
  let held = false;

  function letGo() {
    clearTimeout(timer);
    button.classList.remove("held");
  }

  button.addEventListener("pointerdown", () => {
    letGo();
    held = false;
    if (!needed()) return;
    button.classList.add("held");
    timer = setTimeout(() => {
      held = true;
      letGo();
      act();
    }, HOLD);
  });
  for (const type of ["pointerup", "pointerleave", "pointercancel"]) button.addEventListener(type, letGo);
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  button.addEventListener("click", (event) => {
    if (!needed() || event.detail === 0) act();
    else if (!held) notify(words("hold"));
  });
}
