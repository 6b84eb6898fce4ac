/** Checks on a game that comes from outside, in a file or a link. */

import { CARDS, canPlay, play, settle, start } from "./rules.js";

/** @import { Card } from "./cards.js" */

/** @typedef {{ deal: Card[], moves: Card[], seat: number }} SavedGame `seat` is the player's. */
/**
 * @typedef {"too_large" | "empty" | "cut_off" | "not_record" | "newer" | "rules" | "spelling" | "deal_size" | "twice"
 *   | "too_many_moves" | "not_in_hand" | "seat" | "unreadable" | "link_damaged" | "link_newer"} Cause
 */

/** Input that isn't a game. The page puts the cause into the player's language. */
export class InputError extends Error {
  /**
   * @param {Cause} code
   * @param {{ card?: Card, text?: string, count?: number, trick?: number }} values
   */
  constructor(code, values = {}) {
    super(code);
    this.code = code;
    this.values = values;
  }
}

/**
 * Returns the game if it could have been played, and throws the cause if not.
 * @param {SavedGame} game
 */
export function checked(game) {
  const { deal, moves } = game;
  if (deal.length !== CARDS) throw new InputError("deal_size", { count: deal.length });
  const twice = deal.find((card, index) => deal.indexOf(card) !== index);
  if (twice) throw new InputError("twice", { card: twice });
  if (moves.length > CARDS) throw new InputError("too_many_moves", { count: moves.length });
  let position = settle(start(deal));
  for (const card of moves) {
    if (!canPlay(position, card)) throw new InputError("not_in_hand", { card, trick: position.tricks.length + 1 });
    position = settle(play(position, card));
  }
  return game;
}
