/** All that a page asks of the place where moonbox runs. A path is the app's own, such as `/tables/1f2e`. */

/**
 * @typedef {Pick<WebSocket, "readyState" | "close"> & {
 *   send(text: string): void,
 *   onopen: (() => void) | null,
 *   onmessage: ((event: { data: string }) => void) | null,
 *   onclose: (() => void) | null,
 * }} Socket
 */

/**
 * @typedef {object} Host
 * @property {boolean} isRemote Whether a network lies between the page and the games.
 * @property {(path: string, request: RequestInit) => Promise<Response>} fetch
 * @property {(path: string) => Socket} socket
 * @property {(path: string) => string} fileUrl Where the browser itself can load a stylesheet or a picture.
 * @property {(path: string) => string} linkTo The whole address of a page, for someone else to open.
 * @property {() => URL} address The page's path, query and fragment.
 * @property {(path: string) => void} replaceAddress Loads nothing.
 * @property {(path: string) => void} go
 * @property {() => void} reload
 * @property {(code: string) => void} setLanguage
 */

const YEAR = 365 * 24 * 60 * 60;

const BAD_PROXY = 400;
/** The path that the server is under, if any. This file's own address tells it. */
const ROOT = new URL(import.meta.url).pathname.replace(/\/static\/(v[0-9a-f]+\/)?js\/common\/host\.js$/, "");

/** @param {string} path */
const urlOf = (path) => location.origin + ROOT + path;

/** @type {Host} */
const server = {
  isRemote: true,
  fetch: (path, request) => fetch(urlOf(path), request),
  socket(path) {
    const socket = new WebSocket(urlOf(path).replace("http", "ws"));
    // A script isn't told why a socket has failed. If a proxy is the cause, the server has a page that says so.
    socket.addEventListener("error", async () => {
      const answer = await fetch(urlOf(path)).catch(() => null);
      if (answer?.status === BAD_PROXY) location.reload();
    });
    return /** @type {Socket} */ (socket);
  },
  fileUrl: urlOf,
  linkTo: urlOf,
  address: () => Object.assign(new URL(location.href), { pathname: location.pathname.slice(ROOT.length) }),
  replaceAddress: (path) => history.replaceState(null, "", urlOf(path)),
  go: (path) => location.assign(urlOf(path)),
  reload: () => location.reload(),
  setLanguage(code) {
    const secure = location.protocol === "https:" ? "; secure" : "";
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs a secure context.
    document.cookie = `language=${code}; path=${ROOT || "/"}; max-age=${YEAR}; samesite=lax${secure}`;
  },
};

/** The offline app shows each page in a frame, and leaves its own host there. */
export const host = /** @type {{ moonboxHost?: Host }} */ (window).moonboxHost ?? server;

// The server gives its pages' links their whole address. One that a script has made gets it when it is used.
for (const type of host === server && ROOT ? ["click", "auxclick", "contextmenu"] : []) {
  document.addEventListener(type, (event) => {
    const link = /** @type {Element} */ (event.target).closest?.('a[href^="/"]');
    link?.setAttribute("href", urlOf(link.getAttribute("href") ?? ""));
  });
}
