/** The one page of the offline app. It keeps Python running, and shows the page that its fragment names. */

import { recall, remember } from "../common/memory.js";
import { App } from "./app.js";
import { emptyFrame, fileUrl, showInFrame } from "./frame.js";
import { applyUpdate, install, isUpdateWaiting } from "./install.js";
import { language, SITE, SITE_NAME, setLanguage, version } from "./site.js";
import { showStop, showWaiting } from "./status.js";

/** @import { Host, Socket } from "../common/host.js" */

const SHELF = "/";
const KEPT_SHELF = `shelf ${SITE.pathname}`;
// The kept shelf is drawn anew this long after a new game has opened, when its first pictures are there.
const SHELF_DELAY = 3000;

/** @type {(app: App) => void} */
let announce;
/** @type {Promise<App>} */
const running = new Promise((resolve) => (announce = resolve));
/** @type {App | undefined} */
let starting;
/** @type {App | undefined} Set once Python has started. */
let app;
/** @type {Socket[]} */
const sockets = [];
let navigations = 0;
let hasStopped = false;

function address() {
  return new URL(location.hash.replace(/^#?\/*/, "/").replaceAll("\\", "%5C"), SITE);
}

const isAtShelf = () => address().pathname === SHELF && !address().search;

/** @type {Host} */
const host = {
  isRemote: false,
  async fetch(path, request) {
    // Asked when there is something to keep, since some browsers put the question to the player.
    if (request.method === "POST" && /^\/api\/\w+$/.test(path)) navigator.storage?.persist?.();
    return (await running).fetch(path, request);
  },
  socket(path) {
    const socket = /** @type {App} */ (app).socket(path);
    sockets.push(socket);
    return socket;
  },
  fileUrl,
  linkTo: (path) => `${SITE}#${path}`,
  address,
  replaceAddress: (path) => history.replaceState(null, "", `#${path}`),
  go(path) {
    history.pushState(null, "", `#${path}`);
    navigate();
    if (path.startsWith("/tables/") && !keptShelf()?.includes(path)) setTimeout(liveShelf, SHELF_DELAY);
  },
  reload: () => navigate(),
  setLanguage,
};

/** @returns {string | undefined} The shelf as it was last drawn. */
function keptShelf() {
  const kept = recall(KEPT_SHELF, { of: "", html: "" });
  return kept.of === `${version} ${language()}` ? kept.html : undefined;
}

async function liveShelf() {
  const of = `${version} ${language()}`;
  const response = await host.fetch(SHELF, {});
  const html = await response.text();
  if (response.ok) remember(KEPT_SHELF, { of, html });
  return html;
}

/** @param {string} name */
async function readyMade(name) {
  return (await fetch(new URL(`${name}-${language()}.html`, SITE))).text();
}

async function pageAtAddress() {
  if (isAtShelf()) return app ? liveShelf() : (keptShelf() ?? readyMade("shelf"));
  const { pathname, search } = address();
  // A table's page is the same for all, so its script and styles can load while Python starts.
  const table = app ? undefined : pathname.match(/^\/tables\/(\w+)$/)?.[1];
  if (table) return (await readyMade("table")).replaceAll("TABLE-ID", table);
  const response = await host.fetch(pathname + search, {});
  const instead =
    response.headers.get("location") ?? (response.headers.get("content-type")?.includes("html") ? "" : SHELF);
  if (!instead) return response.text();
  host.replaceAddress(instead);
  return pageAtAddress();
}

/** @param {string} [html] The page, if it is at hand. */
async function navigate(html) {
  if (hasStopped || updateAtShelf()) return;
  const number = ++navigations;
  const isLatest = () => number === navigations && !hasStopped;
  for (const socket of sockets.splice(0)) Object.assign(socket, { onmessage: null, onclose: null }).close();
  delete document.body.dataset.shown;
  showWaiting(true);
  const [, page] = await Promise.all([emptyFrame(), html ?? pageAtAddress()]);
  const isKept = isAtShelf() && !app;
  if (isLatest()) await showInFrame(page, host);
  if (!isLatest()) return;
  showWaiting(false);
  document.body.dataset.shown = isKept ? "kept" : "live";
  if (!isKept) return;
  running.then(async () => {
    const live = isLatest() && (await liveShelf());
    if (!live || !isLatest()) return;
    if (live === page) document.body.dataset.shown = "live";
    else navigate(live);
  });
}

/** @type {typeof showStop} */
function stop(...why) {
  hasStopped = true;
  showStop(...why);
  emptyFrame();
}

/** Gives whether an update begins. A tab that has stopped stays out of it, since another may be in a game. */
function updateAtShelf() {
  if (hasStopped || !isAtShelf() || !isUpdateWaiting()) return false;
  hasStopped = true;
  delete document.body.dataset.shown;
  showWaiting(true);
  // A request to the old version at this moment can make Chromium put the change off for minutes.
  starting?.stop();
  emptyFrame().then(applyUpdate);
  return true;
}

async function start() {
  if (!isSecureContext) return stop("insecure");
  const isInstalled = install(updateAtShelf);
  const shown = navigate();
  // Starting Python takes both cores of a small tablet, so the shelf goes first.
  if (isAtShelf()) await shown.then(() => new Promise((resolve) => setTimeout(resolve)));
  if (!(await isInstalled)) return stop("cutOff");
  if (hasStopped) return;

  starting = new App((error) => stop("failed", error.message.trim().split("\n").at(-1)));
  // The newest tab takes the games over. `storage.js` keeps this one from writing even before it hears of that.
  navigator.locks
    .request(SITE_NAME, { steal: true }, () => new Promise(() => {}))
    .catch(() => {
      starting?.stop();
      stop("elsewhere");
    });
  await starting.started;
  app = starting;
  announce(app);
}

window.addEventListener("popstate", () => navigate());
document.addEventListener("visibilitychange", () => document.hidden && app && !isAtShelf() && liveShelf());
start().catch((error) => stop("failed", String(error)));
