/** The games that this page can show at a friends' table. Seats, the lobby and notices know a game only by this. */

import { RULES as CHIAMATA } from "../chiamata/rules.js";
import { RULE_SETS } from "../game/rules.js";
import { briscola } from "./briscola/index.js";
import { chiamata } from "./chiamata.js";

/** @import { Scene } from "../state/scene.js" */
/** @import { Invitation, TableState } from "./api.js" */
/** @import { Seat } from "./seat.js" */

/**
 * @typedef {object} TableGame
 * @property {(table: Invitation | null) => Pick<Scene, "position" | "tableau">} undealt The table with no cards.
 * @property {(table: Invitation) => string[]} describe Its rules and its length, in a few words each.
 * @property {(table: Invitation) => { title: string, seats: number[] }[]} seating The lobby's lists of seats to choose
 *   from. With none, a newcomer just sits down.
 * @property {(state: TableState, seat: Seat) => Showing} show Called with the first state of each game.
 */
/**
 * @typedef {object} Showing One game, shown at a pace that a person can follow. It calls `seat.session.update()`.
 * @property {boolean} settled Whether it has caught up with the latest state.
 * @property {boolean} suspect Whether the revealed deal is not the one that the server committed to.
 * @property {(state: TableState) => void} follow Given every state, the first included.
 * @property {(move: any) => void} play Shows the seat's own move before the server has it.
 * @property {() => void} jump Goes straight to the latest state.
 * @property {() => void} stop
 * @property {(over: boolean) => Partial<Scene>} scene Its cards, score, record and words.
 * @property {() => unknown} [review] With these two, it reviews and saves its finished game itself.
 * @property {() => unknown} [save]
 */

/**
 * @param {string} rules
 * @returns {TableGame | undefined}
 */
export const gameNamed = (rules) => (rules in RULE_SETS ? briscola : rules === CHIAMATA ? chiamata : undefined);

/** @param {Invitation | null} table One whose game is known, or none yet. */
export const gameOf = (table) => (table && gameNamed(table.rules)) ?? briscola;
