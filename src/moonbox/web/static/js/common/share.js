/** Shares a finished game's deal (`web/pages/share.py`). */

import { request } from "./api.js";
import { attempt, dialogNamed, notify, openDialog } from "./dialogs.js";
import { onClick, one } from "./dom.js";
import { host } from "./host.js";
import { words } from "./words.js";

const lines = one("#lines");

/** @param {string | undefined} tableId */
async function offer(tableId) {
  const { text, path, lan } = await request("GET", `/tables/${tableId}/share`);
  const link = lan ? lan + path : host.linkTo(path);
  lines.textContent = `${text}\n${link}`;
  one("#only-here").hidden = !host.isRemote || Boolean(lan);
  openDialog(dialogNamed("share"));
}

onClick("[data-share]", (event) => {
  const { share } = /** @type {HTMLElement} */ (event.currentTarget).dataset;
  attempt(() => offer(share));
});
onClick("#copy-lines", () => {
  getSelection()?.selectAllChildren(lines);
  // The newer clipboard API needs a secure context, and so does sending.
  if (document.execCommand("copy")) notify(words("copied"));
});
one("#send-lines").hidden = !("share" in navigator);
// It also fails when the player changes their mind.
onClick("#send-lines", () => navigator.share({ text: lines.textContent }).catch(() => {}));
