/**
 * Games and deals as address fragments, which a browser never sends to a server.
 *
 *     #deal=2-RULES-WHO-SEAT-DEAL     #game=2-RULES-WHO-SEAT-DEAL-MOVES
 *
 * A card is one letter, and an exchange is the rank given up: 7 or 2. Version 1, which is only read, has no RULES or
 * WHO: it is `briscola` against BriscolAI.
 */

import { DECK, rankOf, suitOf } from "./cards.js";
import { checked, InputError } from "./check.js";
import { CARDS, cardOf, isExchange, RULE_NAMES, seatsOf } from "./rules.js";

/** @import { SavedGame } from "./check.js" */
/** @import { Move, Rules } from "./rules.js" */

const VERSION = 2;
export const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMN";
const HEAD = `(?:1|2-(?<rules>${RULE_NAMES.join("|")})-(?<who>ai|friends))-(?<seat>[0-3])`;
const DEAL = `(?<deal>[${LETTERS}]{${CARDS}})`;
const MOVES = `(?<moves>(?:[72]{0,2}[${LETTERS}]){${CARDS}})`;
// A link pasted from a message often brings along the space or the punctuation that followed it.
export const TRAILING = String.raw`(?:[\s.,;:!?)\]>"']|%20|%22|%3E)*`;
const LINK = new RegExp(`^#(?<kind>deal|game)=${HEAD}-${DEAL}(?:-${MOVES})?${TRAILING}$`);

/** @param {Move[]} moves */
export const encode = (moves) =>
  moves.map((move) => (isExchange(move) ? rankOf(cardOf(move)) : LETTERS[DECK.indexOf(move)])).join("");

/**
 * @param {string} text
 * @param {string} trump
 */
export const decode = (text, trump = "") => [...text].map((sign) => DECK[LETTERS.indexOf(sign)] ?? `x${sign}${trump}`);

/** @param {SavedGame} game */
const head = ({ rules, friends, seat }) => `${VERSION}-${rules}-${friends ? "friends" : "ai"}-${seat}`;

/** @param {SavedGame} game */
export const dealFragment = (game) => `#deal=${head({ ...game, friends: false })}-${encode(game.deal)}`;

/** @param {SavedGame} game A finished game. */
export const gameFragment = (game) => `#game=${head(game)}-${encode(game.deal)}-${encode(game.moves)}`;

/**
 * The game in a fragment (a deal has no moves), or null if the fragment holds neither.
 * @param {string} fragment
 * @returns {SavedGame | null}
 */
export function readFragment(fragment) {
  const opening = /^#(?:deal|game)=(\d*)/.exec(fragment);
  if (!opening) return null;
  if (Number(opening[1]) > VERSION) throw new InputError("link_newer");
  const parts = LINK.exec(fragment)?.groups;
  if (!parts || (parts.kind === "game") !== Boolean(parts.moves)) throw new InputError("link_damaged");
  const rules = /** @type {Rules} */ (parts.rules ?? "briscola");
  const [seat, deal] = [Number(parts.seat), decode(parts.deal)];
  if (seat >= seatsOf({ rules })) throw new InputError("link_damaged");
  const moves = decode(parts.moves ?? "", suitOf(deal[CARDS - 1]));
  return checked({ rules, deal, moves, seat, ...(parts.who === "friends" && { friends: true }) });
}
