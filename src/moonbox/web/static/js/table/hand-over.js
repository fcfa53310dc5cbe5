/** When several people keep secret sheets on one screen, a curtain falls between their turns. */

import { playSound } from "../audio/sounds.js";
import { dialogNamed, openDialog } from "../common/dialogs.js";
import { one } from "../common/dom.js";
import { words } from "../common/words.js";
import { viewpoint } from "./address.js";

/** @import { Kit, Screen } from "../common/types.js" */

/**
 * @param {Screen} before
 * @param {Screen} screen
 */
export function needsHandOver(before, screen) {
  const changesHands = before.seat !== null && screen.seat !== null && before.seat !== screen.seat;
  return changesHands && !screen.for_children && !screen.closing && viewpoint() === null;
}

/**
 * Settles when the next player has the screen.
 * @param {Screen} screen
 * @param {Kit} kit
 */
export function handOver(screen, kit) {
  const curtain = dialogNamed("hand-over");
  const { name = "", figure = "" } = screen.table.seats[screen.seat ?? 0] ?? {};
  one(".portrait", curtain).innerHTML = kit.figures[figure]?.picture ?? "";
  one("h2", curtain).textContent = words("handOver", { name });
  one("button span", curtain).textContent = words("takeOver", { name });
  playSound("swish");
  return openDialog(curtain);
}
