/** What the page's address says: which table, the key of a link, and whom this screen looks as. */

import { one } from "../common/dom.js";

export const tableId = one("#table").dataset.table ?? "";
export const api = `/api/tables/${encodeURIComponent(tableId)}`;

/** The key that a link has brought. */
export function keyInAddress() {
  return location.hash.slice(1);
}

/** Once it is on the keyring, a key should not stay in sight, or be passed on with the address. */
export function hideKey() {
  history.replaceState(null, "", location.pathname + location.search);
}

/** @returns {number | "onlooker" | null} A seat, the big screen, or null to follow the play. */
export function viewpoint() {
  const wish = new URLSearchParams(location.search).get("as") ?? "";
  if (wish === "onlooker") return wish;
  return /^\d$/.test(wish) ? Number(wish) : null;
}

/** @param {string} wish */
export function setViewpoint(wish) {
  history.replaceState(null, "", location.pathname + (wish ? `?as=${wish}` : ""));
}

/** @param {string} id */
export function goToTable(id) {
  // Seats change places at a rematch, so only the big screen keeps its viewpoint.
  location.assign(`/tables/${id}${viewpoint() === "onlooker" ? location.search : ""}`);
}
