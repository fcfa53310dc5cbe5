/** Who is playing: a card for each seat, with its figure and its name or level. */

import { playSound } from "../audio/sounds.js";
import { dialogNamed, openDialog } from "../common/dialogs.js";
import { all, fromTemplate, onClick, one } from "../common/dom.js";
import { words } from "../common/words.js";

/** @import { Player } from "../common/types.js" */

const FIRST_LEVEL = "easy";

export class Lineup {
  /** @type {Player[]} */
  seats = [];
  #figures = new Map(all("#figures [data-figure]").map((pick) => [pick.dataset.figure ?? "", pick]));

  /**
   * @param {{ fewest: number, most: number, seats: Player[], forChildren: boolean }} start
   * @param {() => void} changed
   */
  constructor({ fewest, most, seats, forChildren }, changed) {
    this.forChildren = forChildren;
    this.fewest = fewest;
    this.most = most;
    this.changed = changed;
    for (const seat of seats.slice(0, most)) this.#add(seat);
    while (this.seats.length < fewest) this.#add({});
    this.#draw();

    for (const [figure, pick] of this.#figures)
      pick.addEventListener("click", () => dialogNamed("figures").close(figure));
    onClick("[data-add]", (event) => {
      const kind = /** @type {HTMLElement} */ (event.currentTarget).dataset.add;
      this.#add({ bot: kind === "bot" ? FIRST_LEVEL : null, open: kind === "guest" });
      this.#redraw(this.seats.length - 1);
    });
  }

  /**
   * The name that the table is given. A child hears "Fox, roll the die!" more gladly than a number.
   * @param {Player} seat
   */
  givenName(seat) {
    return seat.name.trim() || (this.forChildren && !seat.open ? this.#figureName(seat) : null);
  }

  /** @param {Player} seat */
  nameOf(seat) {
    const kind = seat.bot ? "computer" : seat.open ? "guest" : "player";
    return this.givenName(seat) ?? words(kind, { number: this.seats.indexOf(seat) + 1 });
  }

  /** @param {Player} seat */
  #figureName(seat) {
    return this.#partOfFigure(seat, "strong").textContent;
  }

  /** @param {Player} seat */
  portraitOf(seat) {
    return this.#partOfFigure(seat, ".portrait").cloneNode(true);
  }

  /**
   * @param {Player} seat
   * @param {string} part
   */
  #partOfFigure(seat, part) {
    return one(part, this.#figures.get(seat.figure));
  }

  /** @param {Partial<Player>} wish */
  #add({ name, figure = "", bot = null, open = false }) {
    const free = [...this.#figures.keys()].filter((each) => this.seats.every((seat) => seat.figure !== each));
    const typed = bot || open ? "" : (name ?? "");
    this.seats.push({ name: typed, figure: free.includes(figure) ? figure : (free[0] ?? ""), bot, open });
  }

  #draw() {
    one("#lineup .seats").replaceChildren(...this.seats.map((seat, index) => this.#card(seat, index)));
    one("#lineup .newcomers").hidden = this.seats.length >= this.most;
  }

  /** @param {number} focused */
  #redraw(focused) {
    playSound("hop", focused);
    this.#draw();
    all("#lineup .figure")[focused]?.focus();
    this.changed();
  }

  /**
   * @param {Player} seat
   * @param {number} index
   */
  #card(seat, index) {
    const card = fromTemplate("seat-template");
    const kind = seat.bot ? "bot" : seat.open ? "guest" : "person";
    for (const part of all(`[data-kind]:not([data-kind="${kind}"])`, card)) part.remove();
    if (kind === "person") this.#askName(one("input", card), seat, index);
    if (kind === "bot") askLevel(card, seat, index);

    const name = this.nameOf(seat);
    const figure = one(".figure", card);
    one(".portrait", figure).replaceWith(this.portraitOf(seat));
    figure.setAttribute("aria-label", words("figureOf", { number: index + 1, figure: this.#figureName(seat) }));
    figure.addEventListener("click", () => this.#chooseFigure(seat));

    const remove = one("[data-remove]", card);
    remove.setAttribute("aria-label", words("remove", { name }));
    remove.hidden = this.seats.length <= this.fewest;
    remove.addEventListener("click", () => {
      this.seats.splice(index, 1);
      this.#redraw(Math.max(index - 1, 0));
    });
    return card;
  }

  /**
   * @param {HTMLInputElement} input
   * @param {Player} seat
   * @param {number} index
   */
  #askName(input, seat, index) {
    input.value = seat.name;
    input.placeholder = words("name");
    input.setAttribute("aria-label", words("nameOf", { number: index + 1 }));
    input.addEventListener("input", () => {
      seat.name = input.value;
      this.changed();
    });
    // Enter ends the name, and must not start the game before the others are named.
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      const fields = all('#lineup input[type="text"]');
      (fields[fields.indexOf(input) + 1] ?? one("#play")).focus();
    });
  }

  /** @param {Player} seat */
  async #chooseFigure(seat) {
    for (const [figure, pick] of this.#figures) pick.setAttribute("aria-pressed", String(figure === seat.figure));
    const figure = await openDialog(dialogNamed("figures"));
    if (!figure) return;
    const owner = this.seats.find((other) => other.figure === figure);
    if (owner) owner.figure = seat.figure;
    seat.figure = figure;
    this.#redraw(this.seats.indexOf(seat));
  }
}

/**
 * @param {HTMLElement} card
 * @param {Player} seat
 * @param {number} index
 */
function askLevel(card, seat, index) {
  for (const input of /** @type {HTMLInputElement[]} */ (all("input", card))) {
    const choose = () => {
      seat.bot = input.value;
      one(".level-name", card).textContent = input.parentElement?.textContent ?? "";
    };
    input.name = `level-${index}`;
    input.checked = input.value === seat.bot;
    input.addEventListener("change", choose);
    if (input.checked) choose();
  }
}
