/** The request that a tap stands for. */

import { request } from "../common/api.js";
import { api } from "./address.js";

/** @import { Screen } from "../common/types.js" */
/** @import { Tap } from "../stage/taps.js" */

/**
 * @param {Exclude<Tap, { kind: "opens" | "count" }>} tap
 * @param {Screen} screen The screen on which it was tapped.
 * @returns {Promise<{ decision: number }>}
 */
export function sendTap(tap, { key, decision, draft }) {
  if (tap.kind === "done") return request("POST", `${api}/draft/done`, { key, body: { decision } });
  if (tap.kind !== "undo" && !draft)
    return request("POST", `${api}/moves`, { key, body: { move: tap.move, decision } });
  const kept = (draft ?? []).slice(0, "keep" in tap ? tap.keep : undefined);
  const moves = tap.kind === "undo" ? kept : [...kept, tap.move];
  return request("PUT", `${api}/draft`, { key, body: { moves, decision } });
}

/**
 * Two screens that ask the same seat the same thing have the same question.
 * @param {Screen | undefined} screen
 */
export function questionOf(screen) {
  return screen ? `${screen.seat} ${screen.decision} ${screen.moves.length}` : "";
}
