/** The page of progress: writes each game's day in the player's own time zone. */

import "../common/page.js";
import { all } from "../common/dom.js";

const format = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium" });

for (const time of /** @type {HTMLTimeElement[]} */ (all("time")))
  time.textContent = format.format(new Date(time.dateTime));
