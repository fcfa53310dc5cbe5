/** The page of a deal: keeps to the player's own date, and lays the table. */

import "../common/page.js";
import "../common/share.js";
import { request } from "../common/api.js";
import { attempt } from "../common/dialogs.js";
import { all, one } from "../common/dom.js";
import { host } from "../common/host.js";
import { compare } from "./comparison.js";

/** Draws the page anew if the player's date is not the one that it was drawn for. */
function isOfToday() {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const drawnFor = one(".day").dataset.today;
  if (!drawnFor || drawnFor === today) return true;
  const address = host.address();
  address.searchParams.set("today", today);
  host.replaceAddress(address.pathname + address.search);
  host.reload();
  return false;
}

/** @param {HTMLFormElement} form */
async function layTable(form) {
  const seats = [{ name: String(new FormData(form).get("name")).trim() }];
  const { game, deal } = form.dataset;
  const { id } = await request("POST", "/api/tables", { body: { game, deal, seats } });
  host.go(`/tables/${id}`);
}

for (const form of /** @type {HTMLFormElement[]} */ (all("#play-deal"))) {
  /** @type {HTMLButtonElement} */
  const play = one("button", form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    play.disabled = true;
    play.disabled = await attempt(() => layTable(form));
  });
}
document.addEventListener("visibilitychange", () => document.hidden || isOfToday());
if (isOfToday()) for (const section of all("#comparison")) compare(section);
