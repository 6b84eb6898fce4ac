/** The server commits to each deal before the first card, and reveals it after the last. Here the page checks that. */

import { checked, InputError } from "../game/check.js";
import { handOf, replay } from "../game/rules.js";
import { sha256 } from "./sha256.js";

/** @import { Card } from "../game/cards.js" */
/** @import { TableState } from "./api.js" */

/**
 * @typedef {object} Seal What the page was told during a game.
 * @property {number} number The game's.
 * @property {string} commitment As first seen.
 * @property {boolean} early Whether that was before this seat's first card.
 * @property {Card} briscola
 * @property {Record<number, Card[]>} hands The seat's hand, by the number of moves made.
 */
/** @typedef {"whole" | "late" | "unseen" | "broken"} Finding */

/**
 * The seal, with what a state of an unfinished game adds to it. Nothing once noted is replaced.
 * @param {Seal | undefined} seal
 * @param {TableState} state
 * @returns {Seal}
 */
export function noted(seal, { number, commitment, briscola, moves, seat, hand }) {
  const known =
    seal?.number === number ? seal : { number, commitment, briscola, early: moves.length <= seat, hands: {} };
  return { ...known, hands: { [moves.length]: hand, ...known.hands } };
}

/**
 * Whether a deal of Briscola gives the game that was played, and the cards that this seat was shown. Throws an
 * InputError if the game couldn't have been played.
 * @param {Card[]} deal
 * @param {Seal} seal
 * @param {TableState} state
 */
function fitsBriscola(deal, seal, { rules, moves, seat }) {
  checked({ rules, deal, moves, seat });
  const sameHands = Object.entries(seal.hands).every(([count, hand]) => {
    const dealt = handOf(replay(deal, moves.slice(0, Number(count)), rules), seat);
    return dealt.toSorted().join() === hand.toSorted().join();
  });
  return sameHands && deal.at(-1) === seal.briscola;
}

/**
 * Whether the revealed deal is the one committed to, and the one that this seat was dealt its cards from.
 * @param {Seal | undefined} seal
 * @param {TableState} state A finished game's.
 * @param {typeof fitsBriscola} fits The second of those questions, by the game's rules.
 * @returns {Finding}
 */
export function check(seal, state, fits = fitsBriscola) {
  const { number, game, salt } = state;
  if (seal?.number !== number) return "unseen";
  if (!game || sha256(`${salt} ${game.deal.join(" ")}`) !== seal.commitment) return "broken";
  try {
    if (!fits(game.deal, seal, state)) return "broken";
  } catch (error) {
    if (error instanceof InputError) return "broken";
    throw error;
  }
  return seal.early ? "whole" : "late";
}
