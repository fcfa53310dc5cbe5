/** The shapes of `web/models/`, as far as the script reads them. */

/** @import { GameEvent } from "../stage/director.js" */

/** @typedef {{ name: string, figure: string, bot: string | null, open: boolean }} Player */
/** @typedef {Player & Record<"thinking" | "away" | "mine" | "left" | "stand_in" | "wanted_back", boolean>} SeatInfo */
/** @typedef {{ key: string, link: string, lan: boolean, qr: string | null }} Link */
/** @typedef {{ picture: string, words: string }} HelpPage */

/**
 * @typedef {object} TableInfo
 * @property {string} id
 * @property {string} game
 * @property {SeatInfo[]} seats
 * @property {boolean} host
 * @property {boolean} my_turn
 * @property {boolean} hints
 * @property {boolean} over
 * @property {number[]} winners
 * @property {string | null} deal
 * @property {boolean} daily
 * @property {string | null} campaign
 * @property {string | null} next
 */

/**
 * @typedef {object} Screen
 * @property {number} number
 * @property {TableInfo} table
 * @property {number | null} seat
 * @property {string | null} key
 * @property {number | null} decision
 * @property {string[]} moves
 * @property {string[] | null} draft
 * @property {boolean} begun
 * @property {boolean} for_children
 * @property {boolean} has_coach
 * @property {string | null} backdrop
 * @property {string | null} picture
 * @property {string} prompt
 * @property {Record<string, string>} menu_prompts
 * @property {GameEvent[]} events
 * @property {boolean} takes_back
 * @property {number | null} correction
 * @property {string | null} hint
 * @property {string | null} closing
 */

/**
 * @typedef {object} ReplayScreen
 * @property {number} step
 * @property {number[]} stops
 * @property {string} backdrop
 * @property {string} picture
 * @property {string} prompt
 * @property {GameEvent[]} events
 */

/**
 * What the table shows of a game outside the stage (`web/pages/table.py`).
 * @typedef {object} Kit
 * @property {string} title
 * @property {string} cover
 * @property {string} credit
 * @property {Record<string, { name: string, picture: string }>} figures
 * @property {string[]} levels
 */

export {};
