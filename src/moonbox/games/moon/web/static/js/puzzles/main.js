/** A puzzle: the taps make a draft, and Done sends it as the answer. */

import "../common/page.js";
import { playSound } from "../audio/sounds.js";
import { request } from "../common/api.js";
import { attempt, dialogNamed, openDialog } from "../common/dialogs.js";
import { onClick, one } from "../common/dom.js";
import { forgetTap } from "../common/double-taps.js";
import { host } from "../common/host.js";
import { preferences } from "../common/preferences.js";
import { fittingShape, Stage } from "../stage/stage.js";

/** @import { Tap } from "../stage/taps.js" */

const table = one("#table");
const prompt = one("#prompt");
const scene = one(".scene");
const path = `/puzzles/${table.dataset.puzzle}`;
const stage = new Stage(one("#stage"), false, answerTap);
/** @type {string[]} */
let draft = [];
let shape = fittingShape(scene);
let isAnswered = false;

/** @param {() => Promise<unknown>} action */
async function whileBusy(action) {
  if (table.dataset.state === "busy") return forgetTap();
  table.dataset.state = "busy";
  await attempt(action);
  table.dataset.state = "asking";
  if (shape !== fittingShape(scene)) reshape();
}

/**
 * @param {string[]} moves
 * @param {boolean} assisted
 */
async function show(moves, assisted = false) {
  const screen = await request("POST", `${path}/screen`, { body: { moves, shape, assisted } });
  draft = screen.draft;
  if (screen.backdrop && !one("#backdrop").firstChild) one("#backdrop").innerHTML = screen.backdrop;
  stage.show(screen.picture, false);
  prompt.textContent = draft.length ? screen.prompt : (prompt.dataset.task ?? "");
}

/** @param {string[]} moves None, to give up. */
async function answer(moves) {
  if (!isAnswered) {
    const { right, picture } = await request("POST", `${path}/answer`, { body: { moves } });
    isAnswered = true;
    one("#verdict").innerHTML = picture;
    playSound(right ? "fanfare" : "tap");
  }
  openDialog(dialogNamed("answer"));
}

/** @param {Tap} tap */
function answerTap(tap) {
  if (tap.kind === "opens") return stage.open(tap.menu);
  if (tap.kind === "count") return;
  if (tap.kind === "done") return whileBusy(() => answer(draft));
  const kept = draft.slice(0, tap.keep);
  whileBusy(() => (tap.kind === "undo" ? show(kept) : show([...kept, tap.move], !preferences.askAlways)));
}

function reshape() {
  if (table.dataset.state === "busy") return;
  shape = fittingShape(scene);
  whileBusy(() => show(draft));
}

onClick("#give-up", () => whileBusy(() => answer([])));
onClick("#next", () => host.reload());
new ResizeObserver(() => shape !== fittingShape(scene) && reshape()).observe(scene);
reshape();
