/**
 * Games of Chiamata as files and as links, and the checks on one that comes from outside.
 *
 *     #chiamata-deal=1-SEAT-DEAL     #chiamata-game=1-SEAT-DEAL-BIDS-CARDS
 *
 * A card is one letter. BIDS has each rank, number of points, or "p" for a pass, with dots between. CARDS is the called
 * card and then the forty that were played, and is left out if all five passed.
 */

import { DECK } from "../game/cards.js";
import { checkDeal, InputError } from "../game/check.js";
import { decode, encode, LETTERS, TRAILING } from "../game/link.js";
import { parseList, parseOptions } from "../game/record.js";
import { CARDS } from "../game/rules.js";
import * as rules from "./rules.js";
import { PASS, POINT_BIDS, RANK_BIDS, RULES, SEATS } from "./rules.js";

/** @import { SavedGame } from "../game/check.js" */
/** @typedef {Omit<SavedGame, "rules"> & { rules: typeof RULES }} Recorded */

const MOVES = [...DECK, PASS, ...RANK_BIDS, ...POINT_BIDS, ...DECK.map((card) => `call:${card}`)];
const LINK_VERSION = 1;
const BID = String.raw`(?:[pAKNJ]|\d+)`;
const HEAD = `^#chiamata-(?<kind>deal|game)=${LINK_VERSION}-(?<seat>[0-4])-(?<deal>[${LETTERS}]{${CARDS}})`;
const PLAYED = String.raw`(?:-(?<bids>${BID}(?:\.${BID})*)(?:-(?<cards>[${LETTERS}]{${CARDS + 1}}))?)?`;
const LINK = new RegExp(`${HEAD}${PLAYED}${TRAILING}$`);

/**
 * Returns the game if it could have been played, and throws the cause if not.
 * @param {Recorded} record
 */
export function checked(record) {
  checkDeal(record.deal);
  let game = rules.follow([]);
  for (const move of record.moves) {
    if (!rules.legalMoves(game, rules.dealtTo(record.deal, game.mover)).includes(move)) {
      if (game.phase === "play" && rules.isCard(move)) {
        throw new InputError("not_in_hand", { card: move, trick: game.tricks.length + 1 });
      }
      throw new InputError("illegal", { text: move, count: game.moves.length + 1 });
    }
    game = rules.play(game, move);
  }
  return record;
}

/**
 * @param {Record<string, unknown>} json A game record of these rules.
 * @returns {Recorded}
 */
export const recordIn = (json) =>
  checked({
    rules: RULES,
    ...parseOptions(json, SEATS.length),
    deal: parseList(json.deal, DECK),
    moves: parseList(json.moves, MOVES),
  });

/**
 * @param {Recorded} record A finished game, unless only its deal is wanted.
 * @param {"deal" | "game"} kind
 */
export function fragmentOf({ seat, deal, moves }, kind) {
  const bids = moves.filter((move) => move === PASS || rules.isBid(move));
  const auction = bids.map((move) => (move === PASS ? "p" : rules.named(move))).join(".");
  const played = kind === "game" ? [auction, encode(moves.slice(bids.length).map(rules.named))] : [];
  return `#chiamata-${kind}=${[LINK_VERSION, seat, encode(deal), ...played.filter(Boolean)].join("-")}`;
}

/**
 * The game in a link. A deal has no moves.
 * @param {string} fragment
 * @returns {Recorded}
 */
export function readFragment(fragment) {
  if (Number(/=(\d+)-/.exec(fragment)?.[1]) > LINK_VERSION) throw new InputError("link_newer");
  const parts = LINK.exec(fragment)?.groups;
  if (!parts) throw new InputError("link_damaged");
  const bids = parts.bids?.split(".").map((bid) => (bid === "p" ? PASS : `bid:${bid}`)) ?? [];
  const cards = decode(parts.cards ?? "").map((card, index) => (index === 0 ? `call:${card}` : card));
  const moves = [...bids, ...cards];
  const record = checked({ rules: RULES, seat: Number(parts.seat), deal: decode(parts.deal), moves });
  const whole = parts.kind === "game" ? rules.follow(moves).phase === "over" : moves.length === 0;
  if (!whole) throw new InputError("link_damaged");
  return record;
}
