/**
 * Games and deals as address fragments, which a browser never sends to a server:
 * `#deal=VERSION-SEAT-DEAL` and `#game=VERSION-SEAT-DEAL-MOVES`, with one letter for each card.
 */

import { DECK } from "./cards.js";
import { checked, InputError } from "./check.js";
import { CARDS } from "./rules.js";

/** @import { Card } from "./cards.js" */
/** @import { SavedGame } from "./check.js" */

const VERSION = 1;
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMN";
const CARD_RUN = `([${LETTERS}]{${CARDS}})`;
// A link pasted from a message often brings along the space or the punctuation that followed it.
const TRAILING = String.raw`(?:[\s.,;:!?)\]>"']|%20|%22|%3E)*`;
const LINK = new RegExp(`^#(deal|game)=${VERSION}-([01])-${CARD_RUN}(?:-${CARD_RUN})?${TRAILING}$`);

/** @param {Card[]} cards */
const encode = (cards) => cards.map((card) => LETTERS[DECK.indexOf(card)]).join("");

/** @param {string} letters */
const decode = (letters) => [...letters].map((letter) => DECK[LETTERS.indexOf(letter)]);

/** @param {SavedGame} game */
export const dealFragment = ({ deal, seat }) => `#deal=${VERSION}-${seat}-${encode(deal)}`;

/** @param {SavedGame} game A finished game. */
export const gameFragment = ({ deal, moves, seat }) => `#game=${VERSION}-${seat}-${encode(deal)}-${encode(moves)}`;

/**
 * @param {string} fragment
 * @param {Card[]} deal
 */
export const holdsDeal = (fragment, deal) => fragment.includes(encode(deal));

/**
 * The game in a fragment (a deal has no moves), or null if the fragment isn't one of ours.
 * @param {string} fragment
 * @returns {SavedGame | null}
 */
export function readFragment(fragment) {
  const opening = /^#(?:deal|game)=(\d*)/.exec(fragment);
  if (!opening) return null;
  if (Number(opening[1]) > VERSION) throw new InputError("link_newer");
  const parts = LINK.exec(fragment);
  if (!parts) throw new InputError("link_damaged");
  const [, kind, seat, deal, moves = ""] = parts;
  if ((kind === "game") !== (moves !== "")) throw new InputError("link_damaged");
  return checked({ deal: decode(deal), moves: decode(moves), seat: Number(seat) });
}
