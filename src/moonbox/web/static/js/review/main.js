/** The page of a review: asks for it piece by piece, shows it as it sharpens, and lays a table for another try. */

import "../common/page.js";
import { Refusal, request } from "../common/api.js";
import { attempt } from "../common/dialogs.js";
import { one } from "../common/dom.js";
import { host } from "../common/host.js";
import { patchChildren } from "../stage/patch.js";

const REDRAW_AFTER = 700; // Milliseconds. A picture takes about as long as a piece of work.
const PATIENCE = 180_000; // Without compiled rules, one playout for six players takes long.

const place = one("#review");
const api = `/api/tables/${place.dataset.table}`;
const seat = Number(place.dataset.seat);
/** @type {HTMLProgressElement} */
const bar = one("progress");

async function review() {
  for (let drawn = -REDRAW_AFTER; bar.value < 1; ) {
    const isDue = performance.now() - drawn >= REDRAW_AFTER;
    const { progress, picture } = await request("GET", `${api}/review?seat=${seat}&so_far=${isDue}`, {
      patience: PATIENCE,
    });
    if (picture) {
      patchChildren(place, Object.assign(document.createElement("div"), { innerHTML: picture }));
      drawn = performance.now();
    }
    bar.value = progress;
  }
  one("#working").hidden = true;
}

/** @param {MouseEvent} event */
async function tryAgain(event) {
  const button = /** @type {Element} */ (event.target).closest("[data-position]");
  if (!(button instanceof HTMLButtonElement) || place.ariaBusy === "true") return;
  const body = { seat, position: Number(button.dataset.position) };
  place.ariaBusy = "true";
  const isLeaving = await attempt(async () => {
    const { id } = await request("POST", `${api}/another-try`, { body });
    host.go(`/tables/${id}`);
  });
  place.ariaBusy = String(isLeaving);
}

place.addEventListener("click", tryAgain);
// Not awaited: the page is ready long before the review is.
review().catch((error) => {
  if (!(error instanceof Refusal)) throw error;
  one("#working label").hidden = true;
  one("#working p").textContent = error.message;
});
