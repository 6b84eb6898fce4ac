/** One game that the browser deals: its cards, where it came from, and whether its result may be sent. */

import { CARDS, isPlayedOut, replay, scoreOf, scoresOf, settle, start } from "../game/rules.js";

/** @import { Card } from "../game/cards.js" */
/** @import { SavedGame } from "../game/check.js" */
/** @import { Position } from "../game/rules.js" */
/** @import { Result } from "../net/api.js" */
/** @import { Level } from "./settings.js" */

/**
 * @typedef {object} Round
 * @property {Card[]} deal
 * @property {Position} position With every hand in sight.
 * @property {number} seat The player's. Seat 0 leads the first trick.
 * @property {"fresh" | "deal" | "file" | "link" | "retry"} origin Only a fresh game counts in the match and the tally.
 * @property {SavedGame | null} finished The game as it came, if it came to the table with its last card played.
 * @property {string} name The player's, if the game came with one.
 * @property {Level | null} level The weakest that has moved for the opponents.
 * @property {number} inherited How many moves had been made when it came to the table.
 * @property {"rules" | "level" | "hint" | "known" | "retry" | "copy" | null} unrated Why it sends no result, if it doesn't.
 * @property {boolean} peeked Whether Show hand was on at any time.
 */

/**
 * @param {SavedGame} game
 * @param {Round["origin"]} origin
 * @returns {Round["unrated"]}
 */
function whyUnrated({ rules }, origin) {
  if (origin === "retry") return "retry";
  if (origin !== "fresh") return "known";
  return rules === "briscola" ? null : "rules";
}

/**
 * @param {SavedGame} game
 * @param {Round["origin"]} origin
 * @returns {Round}
 */
export function newRound(game, origin) {
  const { rules, deal, moves, seat } = game;
  const position = moves.length > 0 ? replay(deal, moves, rules) : start(rules, deal[CARDS - 1]);
  const unrated = whyUnrated(game, origin);
  const finished = isPlayedOut(position) ? game : null;
  const [name, level] = [game.players?.[seat] ?? "", (moves.length > 0 && game.level) || null];
  return { deal, position, seat, origin, finished, name, level, inherited: moves.length, unrated, peeked: false };
}

/**
 * Whether the player has made a move of their own in it.
 * @param {Round} round
 */
export const isTouched = ({ position, seat, inherited }) => position.movers.includes(seat, inherited);

/**
 * The player's points once the last card is down.
 * @param {Round} round
 */
export const finalPoints = ({ position, seat }) => scoreOf(settle(position), seat);

/**
 * What a finished game sends, but for the tab's number.
 * @param {Round} round
 * @returns {Omit<Result, "tab">}
 */
export function resultOf({ position, seat, peeked }) {
  const [player, ai] = scoresOf(settle(position), seat);
  return {
    player_points: player,
    ai_points: ai,
    first_leader: seat === 0 ? "player" : "ai",
    show_hand: peeked,
  };
}
