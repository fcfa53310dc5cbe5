/** The end of a game: the result, the next game, and keepsakes. */

import "../common/share.js";
import { playSound } from "../audio/sounds.js";
import { respond } from "../common/api.js";
import { attempt } from "../common/dialogs.js";
import { all, onClick, one, saveResponse } from "../common/dom.js";
import { host } from "../common/host.js";
import { onLongPress } from "../common/long-press.js";
import { throwConfetti } from "../stage/confetti.js";
import { pause } from "../stage/motion.js";
import { api, goToTable } from "./address.js";
import { skipOpening } from "./book.js";
import { nextGame } from "./join.js";
import { Replay } from "./replay.js";

/** @import { Screen, TableInfo } from "../common/types.js" */
/** @import { Theatre } from "./theatre.js" */

// Fingers that are still drumming on the last move must not start the next game.
const BUTTONS_DELAY = 1200;

export class Closing {
  #panel = one("#closing");
  #result = "";
  /** @type {Screen | undefined} */
  #screen;

  /**
   * @param {Theatre} theatre
   * @param {boolean} forChildren
   * @param {() => void} restore Brings back the last picture of the game.
   */
  constructor(theatre, forChildren, restore) {
    this.theatre = theatre;
    this.replay = new Replay(theatre, () => {
      restore();
      this.#reveal(true);
      one("#step-through").focus();
    });
    onClick("#again", () => attempt(() => this.#goOn()));
    onClick("#onwards", () => host.go(`/campaigns/${this.#screen?.table.campaign}${host.address().search}`));
    const sheets = one("#show-sheets");
    onClick("#show-sheets", () =>
      sheets.setAttribute("aria-pressed", String(this.#panel.toggleAttribute("data-sheets"))),
    );
    const needsHolding = () => forChildren;
    onLongPress(one("#to-shelf"), needsHolding, () => host.go("/"));
    onLongPress(one("#step-through"), needsHolding, () => {
      this.#reveal(false);
      if (this.#screen) this.replay.start(this.#screen);
    });
    for (const button of all("[data-download]")) {
      onLongPress(button, needsHolding, () =>
        attempt(() => respond("GET", `${api}/${button.dataset.download}`).then(saveResponse)),
      );
    }
  }

  get isReplaying() {
    return this.replay.isOn;
  }

  reshape() {
    this.replay.redraw();
  }

  /**
   * @param {Screen} screen
   * @param {boolean} justEnded
   */
  show(screen, justEnded) {
    const { closing, table } = screen;
    const before = this.#screen;
    this.#screen = screen;
    if (!closing) return;
    // The host has started the next game, and everyone comes along.
    if (table.next && before && !before.table.next) this.#follow(table.next);
    offerNext(table);
    if (closing === this.#result) return;
    this.#result = closing;
    one("#result").innerHTML = closing;
    this.#panel.toggleAttribute("data-won", table.winners.length > 0);
    if (this.isReplaying) return;
    this.#reveal(true);
    this.#panel.focus();
    if (justEnded) this.#celebrate(screen);
  }

  /** @param {boolean} shown */
  #reveal(shown) {
    this.#panel.hidden = !shown;
    this.theatre.stage.root.inert = shown;
  }

  /** @param {Screen} screen */
  async #celebrate({ table, events }) {
    if (table.winners.length) throwConfetti();
    if (!events.some((event) => event.do === "celebrate")) playSound(table.winners.length ? "fanfare" : "lullaby");
    const buttons = one(".afterwards", this.#panel);
    buttons.inert = true;
    await pause(BUTTONS_DELAY);
    buttons.inert = false;
  }

  async #goOn() {
    if (this.#screen) this.#follow(await nextGame(this.#screen.table));
  }

  /** @param {string} id */
  #follow(id) {
    if (this.#panel.dataset.leaving) return;
    this.#panel.dataset.leaving = id;
    if (!this.#screen?.table.campaign) skipOpening(id);
    goToTable(id);
  }
}

/** @param {TableInfo} table */
function offerNext({ host: isHost, next, campaign, deal, daily }) {
  const mayGoOn = isHost || next !== null;
  one("#again").hidden = !mayGoOn || campaign !== null;
  one("#onwards").hidden = campaign === null;
  // A campaign's map says what comes next, which may be the finale.
  one("#host-decides").hidden = mayGoOn || campaign !== null;
  one("#deal").hidden = !deal;
  one("#deal .code").textContent = deal;
  one("#deal .code").hidden = daily;
  Object.assign(one("#day"), { hidden: !daily, href: `/deals/${deal}` });
}
