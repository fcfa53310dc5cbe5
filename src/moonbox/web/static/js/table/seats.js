/** Who is at the table: thinking or away, how to invite more, and what the host can do about a seat. */

import { request } from "../common/api.js";
import { attempt, confirmed, dialogNamed, openDialog } from "../common/dialogs.js";
import { all, fromTemplate, one } from "../common/dom.js";
import { host } from "../common/host.js";
import { withLanSwitch } from "../common/lan-switch.js";
import { words } from "../common/words.js";
import { api, setViewpoint, viewpoint } from "./address.js";
import { keepAwake } from "./awake.js";
import { keepKey, offerSeat } from "./join.js";
import { askBack, handOver, SeatNews } from "./seat-news.js";

/** @import { Kit, Link as SeatLink, Screen, SeatInfo, TableInfo } from "../common/types.js" */
/** @import { Link } from "./link.js" */
/** @import { Narrator } from "./narrator.js" */

export class Seats {
  /** @type {TableInfo | undefined} */
  #table;
  #dialog = dialogNamed("seats");
  /** Whether the dialog has opened by itself. */
  #unasked = false;
  /** @type {HTMLSelectElement} */
  #viewpoints = one("#viewpoint");

  /**
   * @param {Kit} kit
   * @param {Link} link
   * @param {Narrator} narrator
   */
  constructor(kit, link, narrator) {
    this.kit = kit;
    this.link = link;
    this.news = new SeatNews(narrator);
    const showInvitation = withLanSwitch(async () =>
      showLink(await request("GET", `${api}/invitation`), words("invitation")),
    );
    this.#dialog.addEventListener("opened", () => {
      this.#dialog.toggleAttribute("data-inviting", awaitsGuests(this.#table));
      this.#drawRows();
      if (host.isRemote) showInvitation();
    });
    dialogNamed("settings").addEventListener("opened", () => this.#offerViewpoints());
    this.#viewpoints.addEventListener("change", () => {
      setViewpoint(this.#viewpoints.value);
      link.greet();
    });
  }

  /** @param {Screen} screen */
  show({ table, moves, draft, seat }) {
    const before = this.#table;
    this.#table = table;
    keepAwake(!table.over && (viewpoint() === "onlooker" || !table.seats.some((each) => each.mine)));
    this.news.show(before, table, moves.length > 0 || Boolean(draft?.length));
    if (JSON.stringify(before) !== JSON.stringify(table)) {
      this.#drawCompany(table);
      if (this.#dialog.open) this.#drawRows();
    }
    if (awaitsGuests(before) && !awaitsGuests(table) && table.host && this.#unasked) this.#dialog.close();
    for (const [index, face] of all("#company li").entries()) face.classList.toggle("in-play", index === seat);
  }

  /** A host who has kept seats for guests is shown the invitation, until the last of them has come. */
  async invite() {
    if (!this.#table?.host || !awaitsGuests(this.#table)) return;
    this.#unasked = true;
    await openDialog(this.#dialog);
    this.#unasked = false;
  }

  /** @param {SeatInfo} seat */
  #portrait(seat) {
    return this.kit.figures[seat.figure]?.picture ?? "";
  }

  /**
   * The faces in the bar. Children who share one screen see each other on the board.
   * @param {TableInfo} table
   */
  #drawCompany(table) {
    const company = one("#company");
    company.classList.toggle(
      "shared",
      table.seats.every((seat) => seat.mine || seat.bot),
    );
    const faces = table.seats.map((seat) => {
      const face = document.createElement("li");
      face.title = words("seatStatus", { name: seat.name, status: statusOf(seat) });
      face.classList.toggle("thinking", seat.thinking);
      face.classList.toggle("away", seat.away || seat.open);
      face.innerHTML = `<span class="portrait" aria-hidden="true">${this.#portrait(seat)}</span><span class="unseen">`;
      one(".unseen", face).textContent = face.title;
      return face;
    });
    company.replaceChildren(...faces);
  }

  #offerViewpoints() {
    const own = [...(this.#table?.seats.entries() ?? [])].filter(([, seat]) => seat.mine);
    for (const option of all("[data-seat]", this.#viewpoints)) option.remove();
    for (const [index, { name }] of own.length > 1 ? own : []) {
      const option = new Option(name, String(index));
      option.dataset.seat = "";
      this.#viewpoints.append(option);
    }
    this.#viewpoints.value = String(viewpoint() ?? "");
  }

  /** Rows are filled in place, so that news from the table takes no menu or focus from the host. */
  #drawRows() {
    const table = this.#table;
    const list = one(".seat-rows", this.#dialog);
    for (const [index, seat] of table?.seats.entries() ?? []) {
      const row = list.children[index] ?? list.appendChild(this.#newRow(index));
      one(".portrait", row).innerHTML = this.#portrait(seat);
      one("bdi", row).textContent = seat.name;
      one("small", row).textContent = statusOf(seat);
      one(".host-tools", row).hidden = !table?.host;
      one("[data-new-link]", row).hidden = seat.open || (seat.bot !== null && !seat.stand_in);
      one("[data-ask]", row).hidden = !table || table.host || table.next !== null || !(seat.mine && seat.stand_in);
      one("[data-sit]", row).hidden = !table || table.over || !(seat.open || (seat.away && table.host));
      /** @type {HTMLSelectElement} */
      const player = one("select", row);
      // Until the next game has begun, it still takes its players from this one.
      player.hidden = Boolean(table?.next);
      player.value = seat.bot ?? "";
      player.setAttribute("aria-label", words("whoPlays", { name: seat.name }));
    }
  }

  /** @param {number} index */
  #newRow(index) {
    const row = fromTemplate("seat-row");
    /** @type {HTMLSelectElement} */
    const player = one("select", row);
    for (const option of [...player.options])
      if (option.value && !this.kit.levels.includes(option.value)) option.remove();
    player.addEventListener("change", async () => {
      if (!(await attempt(() => handOver(index, player.value || null)))) this.#drawRows();
    });
    one("[data-new-link]", row).addEventListener("click", () => this.#giveNewLink(index));
    one("[data-ask]", row).addEventListener("click", () => attempt(() => askBack(index)));
    one("[data-sit]", row).addEventListener("click", () => this.#sit(index));
    return row;
  }

  /** @param {number} index */
  async #giveNewLink(index) {
    const { name = "", mine = false } = this.#table?.seats[index] ?? {};
    if (!(await confirmed(words(mine ? "newOwnLinkQuestion" : "newLinkQuestion", { name })))) return;
    await attempt(async () => showLink(await request("POST", `${api}/seats/${index}/key`), words("linkFor", { name })));
    one("#invitation .code").focus();
  }

  /**
   * Anyone may take an open seat, and the host that of someone who is away.
   * @param {number} index
   */
  async #sit(index) {
    const table = this.#table;
    const seat = table?.seats[index];
    if (!table || !seat) return;
    if (!seat.open && !(await confirmed(words("takeSeatQuestion", { name: seat.name })))) return;
    this.#dialog.close();
    if (seat.open) await offerSeat(table, this.kit, index);
    else await attempt(async () => keepKey(table.id, await request("POST", `${api}/seats/${index}/key`)));
    this.link.renew();
  }
}

/** @param {TableInfo | undefined} table */
function awaitsGuests(table) {
  return Boolean(table && !table.over && table.seats.some((seat) => seat.open && !seat.left));
}

/** @param {SeatInfo} seat */
function statusOf(seat) {
  if (seat.open) return words(seat.left ? "seatLeft" : "seatOpen");
  if (seat.wanted_back) return words("seatWanted");
  if (seat.away) return words("seatAway");
  if (seat.thinking) return words("seatThinking");
  if (seat.bot) return words("computer");
  return words(seat.mine ? "seatHere" : "seatPresent");
}

/**
 * @param {SeatLink} link
 * @param {string} explanation
 */
function showLink({ link, lan, qr }, explanation) {
  const invitation = one("#invitation");
  invitation.dataset.lan = String(lan);
  one(".with-lan p", invitation).textContent = explanation;
  one(".qr", invitation).innerHTML = qr ?? "";
  one(".code", invitation).textContent = link;
}
