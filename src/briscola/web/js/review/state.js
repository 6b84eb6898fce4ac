/** The server's review of a game, and how it reads from one seat. The judgements in it are all the server's. */

import { sameSide, sideOf } from "../game/rules.js";

/** @import { Card } from "../game/cards.js" */
/** @import { Move, Rules } from "../game/rules.js" */

/** @typedef {"best" | "good" | "inaccuracy" | "mistake" | "blunder"} Grade */
/** @typedef {[number, number]} Range */
/**
 * @typedef {object} ReviewedMove
 * @property {number} seat
 * @property {number} trick From 1.
 * @property {Move} card
 * @property {Move} best
 * @property {number} loss
 * @property {Grade | "forced" | "decided" | "even" | "unclear" | "stand_in"} label A grade only for a real choice.
 * @property {boolean} certain False when a scoresheet leaves the hand open.
 * @property {Range} [loss_range]
 * @property {number} [hidden] How many cards of the hand a scoresheet can't name.
 * @property {number | null} [better_chance] That a scoresheet's `best` was in the hand, and better.
 * @property {boolean} exact
 * @property {Record<Move, number>} chances The mover's, from its own view.
 * @property {Record<Move, "win" | "draw" | "loss">} outcomes Those that are certain.
 * @property {{ code: string, card: Card, best: Move, points: number, odds: number | null } | null} reason
 */
/** @typedef {{ trick: number, cards: Card[][], luck: number }} Draw Trick 0 is the deal. */
/**
 * @typedef {object} Step One step of the graph.
 * @property {number} trick
 * @property {number | null} move Its place among the moves, or null for the deal or a draw.
 * @property {number} change
 * @property {number} chance After it.
 * @property {number} guess The part of a move's change that its mover could not foresee.
 * @property {{ code: string, card: Card | null } | null} note
 */
/** @typedef {{ start: number, luck: number, costs: number[] }} Ledger The costs are those of each side's slips. */
/** @typedef {{ code: string, remarks: string[], certain: boolean }} Verdict */
/** @typedef {{ accuracy: number | null, choices: number, left_out?: number }} Marks */
/**
 * @typedef {object} Doubt What a scoresheet leaves open. Its lists are by side.
 * @property {Range} all_luck
 * @property {Range[]} costs
 * @property {(Range | null)[]} accuracy
 * @property {number[]} slip_counts
 */
/**
 * @typedef {object} Review Its figures are side 0's, unless they are a list.
 * @property {{ deal: Card[], moves: Move[], rules: Rules }} game
 * @property {Rules} rules
 * @property {Card} briscola
 * @property {string[] | null} players
 * @property {boolean} finished
 * @property {number[]} points
 * @property {Ledger} ledger
 * @property {Verdict[]} verdict
 * @property {Doubt | null} doubt
 * @property {Marks[]} seats
 * @property {ReviewedMove[]} moves
 * @property {Draw[]} draws
 * @property {Step[]} steps
 */
/**
 * @typedef {object} Habit A kind of slip that came back.
 * @property {string} theme
 * @property {number} slips
 * @property {number} cost In an average game.
 * @property {number | null} rule Its number in the chart of the example's rules.
 * @property {{ game: number, step: number, rules: Rules, move: ReviewedMove }} example
 */
/**
 * @typedef {object} MatchReview Side 0 is the player's, whatever its seat in each game.
 * @property {Habit[]} habits
 * @property {number} result In games, a draw counting half.
 * @property {Ledger} ledger
 * @property {Verdict[]} verdict
 * @property {(number | null)[]} accuracy
 * @property {number[]} choices
 * @property {{ points: number[], result: number, verdict: Verdict }[]} games
 */
/**
 * @typedef {object} Reader Who a review is told to.
 * @property {number} seat The seat that it is told from.
 * @property {string[]} names By seat, in the page's language.
 * @property {boolean} onlooker Whether the reader sat in no seat, so that nobody is "you".
 */

/**
 * @param {number} seat
 * @param {number} chance Side 0's.
 */
export const chanceFor = (seat, chance) => (sideOf(seat) === 0 ? chance : 1 - chance);

/**
 * @param {number} seat
 * @param {number} change Side 0's.
 */
export const changeFor = (seat, change) => (sideOf(seat) === 0 ? change : -change);

/**
 * @param {Reader} reader
 * @param {number} seat
 */
export const isOurs = (reader, seat) => sameSide(seat, reader.seat);

/**
 * A seat of the side that the reader played against.
 * @param {Reader} reader
 */
export const otherSeat = ({ seat, names }) => (seat + 1) % names.length;

/**
 * A list by side, with a seat's own side first.
 * @template T
 * @param {number} seat
 * @param {T[]} bySide
 */
export const ownFirst = (seat, bySide) => (sideOf(seat) === 0 ? bySide : [...bySide].reverse());

/**
 * @param {ReviewedMove} move
 * @returns {"inaccuracy" | "mistake" | "blunder" | null}
 */
export const slipOf = ({ label }) =>
  label === "inaccuracy" || label === "mistake" || label === "blunder" ? label : null;

/** @param {Review} review */
export const lastTrick = (review) => review.moves.at(-1)?.trick ?? 0;

/**
 * A game's ledger, with a seat's side in the place of side 0.
 * @param {number} seat
 * @param {Ledger} ledger
 * @returns {Ledger}
 */
export const ledgerFor = (seat, { start, luck, costs }) => ({
  start: chanceFor(seat, start),
  luck: changeFor(seat, luck),
  costs: ownFirst(seat, costs),
});
