/** Steps through one's own game and the computer players', once those have been played. */

import { request } from "../common/api.js";
import { attempt } from "../common/dialogs.js";
import { onClick, one } from "../common/dom.js";
import { patchChildren } from "../stage/patch.js";

const PATIENCE = 60_000;

/** @param {HTMLElement} section */
export function compare(section) {
  /** @type {HTMLInputElement} */
  const slider = one("input", section);
  let whose = "0";
  let isAsking = false;
  const wish = () => `${section.dataset.source}&turn=${slider.value}&whose=${whose}`;

  async function catchUp() {
    for (let shown = ""; shown !== wish(); ) {
      const asked = wish();
      const { progress, turns, caption, picture, bots } = await request("GET", asked, { patience: PATIENCE });
      if (!picture) {
        /** @type {HTMLProgressElement} */ (one("progress", section)).value = progress;
        continue;
      }
      shown = asked;
      slider.max = turns;
      one("output", section).textContent = caption;
      one("#bots").innerHTML = bots;
      patchChildren(one("#turn"), Object.assign(document.createElement("div"), { innerHTML: picture }));
      one("#playing").hidden = true;
      one(".stepper").hidden = false;
    }
  }

  async function show() {
    if (isAsking) return;
    isAsking = true;
    await attempt(catchUp).finally(() => (isAsking = false));
  }

  slider.addEventListener("input", show);
  onClick("[data-step]", (event) => {
    slider.stepUp(Number(/** @type {HTMLElement} */ (event.currentTarget).dataset.step));
    show();
  });
  section.addEventListener("click", (event) => {
    const chosen = /** @type {Element} */ (event.target).closest("[data-whose]")?.getAttribute("data-whose");
    if (!chosen) return;
    whose = chosen;
    show();
  });
  show();
}
