/**
 * The rules of Chiamata: the auction, the call, the tricks and the score. A game here is what every seat can see, and
 * follows from the moves alone, so nothing that is drawn from it can depend on a hidden card.
 */

import { PECKING_ORDER, pointsOf, SUITS, suitOf } from "../game/cards.js";
import { beats, CARDS, TOTAL_POINTS } from "../game/rules.js";

/** @import { Card, Rank } from "../game/cards.js" */
/** @import { Move, Trick } from "../game/rules.js" */

/**
 * @typedef {object} Public
 * @property {"auction" | "call" | "play" | "over"} phase
 * @property {number} mover
 * @property {Move[]} moves
 * @property {number[]} movers The seat that made each.
 * @property {number[]} passed
 * @property {Move | null} bid The highest so far.
 * @property {number | null} caller Who made it.
 * @property {Card | null} called
 * @property {number | null} partner Who has played the called card, which may be the caller.
 * @property {Trick | null} trick The unfinished one, judged as it stands.
 * @property {Trick[]} tricks The finished ones.
 */

export const RULES = "chiamata";
export const SEATS = [0, 1, 2, 3, 4];
export const HAND_SIZE = CARDS / SEATS.length;
export const PASS = "pass";
export const SERIES_LENGTHS = [5, 10];

const LEAST_TARGET = TOTAL_POINTS / 2 + 1;
const POINTS_PER_STAKE = 10;

export const RANK_BIDS = PECKING_ORDER.map((rank) => `bid:${rank}`);
export const POINT_BIDS = Array.from({ length: TOTAL_POINTS - LEAST_TARGET }, (_, n) => `bid:${LEAST_TARGET + 1 + n}`);
/** From the lowest to the highest. */
const BIDS = [...RANK_BIDS, ...POINT_BIDS];

/** @param {Move} move */
export const isBid = (move) => move.startsWith("bid:");

/** @param {Move} move */
export const isCall = (move) => move.startsWith("call:");

/** @param {Move} move */
export const isCard = (move) => move !== PASS && !isBid(move) && !isCall(move);

/**
 * The rank, the points or the card that a bid or a call names.
 * @param {Move} move
 */
export const named = (move) => move.slice(move.indexOf(":") + 1);

/**
 * The rank that a bid would call.
 * @param {Move} bid
 */
export const rankBid = (bid) => /** @type {Rank} */ (POINT_BIDS.includes(bid) ? "2" : named(bid));

/**
 * The points that the caller's side needs.
 * @param {Move | null} bid
 */
export const targetOf = (bid) => (bid && POINT_BIDS.includes(bid) ? Number(named(bid)) : LEAST_TARGET);

/**
 * 1, then 2 from 71 points, 3 from 81, and so on.
 * @param {Move | null} bid
 */
export const stakeOf = (bid) => 1 + Math.floor((targetOf(bid) - LEAST_TARGET) / POINTS_PER_STAKE);

/**
 * @param {number} seat
 * @param {number} steps
 */
export const seatAfter = (seat, steps = 1) => (seat + steps + SEATS.length) % SEATS.length;

/**
 * Every seat, in order of play from this one.
 * @param {number} first
 */
export const seatsFrom = (first) => SEATS.map((steps) => seatAfter(first, steps));

/**
 * @param {Card[]} deal
 * @param {number} seat
 */
export const dealtTo = (deal, seat) => deal.filter((_, index) => index % SEATS.length === seat);

/**
 * What is left of the cards that a seat was dealt, by suit and then strongest first.
 * @param {Public} game
 * @param {Card[]} dealt
 */
export const handOf = ({ moves }, dealt) =>
  SUITS.flatMap((suit) => PECKING_ORDER.map((rank) => rank + suit)).filter(
    (card) => dealt.includes(card) && !moves.includes(card),
  );

/**
 * @param {Public} game
 * @param {number} seat
 */
export const movesBy = ({ moves, movers }, seat) => moves.filter((_, index) => movers[index] === seat);

/** @param {Pick<Public, "bid">} game */
export const higherBids = ({ bid }) => BIDS.slice(BIDS.indexOf(bid ?? "") + 1);

/**
 * @param {Public} game
 * @param {Card[]} dealt The mover's cards.
 * @returns {Move[]}
 */
export function legalMoves(game, dealt) {
  const { phase, bid } = game;
  if (phase === "auction") return [PASS, ...higherBids(game)];
  if (phase === "call" && bid) return SUITS.map((suit) => `call:${rankBid(bid)}${suit}`);
  return phase === "play" ? handOf(game, dealt) : [];
}

/**
 * @param {Public} game
 * @param {Move} move
 * @returns {Partial<Public>}
 */
function afterBid(game, move) {
  const passed = move === PASS ? [...game.passed, game.mover] : game.passed;
  const { bid, caller } = move === PASS ? game : { bid: move, caller: game.mover };
  const bidders = seatsFrom(seatAfter(game.mover)).filter((seat) => !passed.includes(seat));
  if (bidders.length === 0) return { passed, phase: "over" };
  const won = caller !== null && (bidders.length === 1 || bid === BIDS.at(-1));
  return { passed, bid, caller, ...(won ? { phase: "call", mover: caller } : { mover: bidders[0] }) };
}

/**
 * @param {Public} game
 * @param {Card} card
 * @returns {Partial<Public>}
 */
function afterCard(game, card) {
  const { leader, cards: before } = game.trick ?? { leader: game.mover, cards: [] };
  const [cards, trump] = [[...before, card], suitOf(game.called ?? "")];
  const best = cards.reduce((held, other) => (beats(held, other, trump) ? other : held));
  const points = cards.reduce((sum, other) => sum + pointsOf(other), 0);
  const trick = { leader, cards, winner: seatAfter(leader, cards.indexOf(best)), points };
  const partner = card === game.called ? game.mover : game.partner;
  if (cards.length < SEATS.length) return { partner, trick, mover: seatAfter(game.mover) };
  const tricks = [...game.tricks, trick];
  return { partner, trick: null, tricks, mover: trick.winner, phase: tricks.length === HAND_SIZE ? "over" : "play" };
}

/**
 * @param {Public} game
 * @param {Move} move A legal one.
 * @returns {Public}
 */
export function play(game, move) {
  const made = { ...game, moves: [...game.moves, move], movers: [...game.movers, game.mover] };
  if (game.phase === "call") return { ...made, phase: "play", called: named(move), mover: 0 };
  return { ...made, ...(game.phase === "auction" ? afterBid : afterCard)(game, move) };
}

/** @type {Public} */
const OPENING = {
  phase: "auction",
  mover: 0,
  moves: [],
  movers: [],
  passed: [],
  bid: null,
  caller: null,
  called: null,
  partner: null,
  trick: null,
  tricks: [],
};

/** @param {Move[]} moves Legal ones. */
export const follow = (moves) => moves.reduce(play, OPENING);

/**
 * The card points that some seats have taken.
 * @param {Trick[]} tricks
 * @param {number[]} seats
 */
export const takenBy = (tricks, seats) =>
  tricks.reduce((sum, { winner, points }) => sum + (seats.includes(winner) ? points : 0), 0);

/**
 * The caller's side and the defenders, once the called card has been played.
 * @param {Public} game
 */
export function sidesOf({ caller, partner }) {
  if (caller === null || partner === null) return null;
  const callers = [...new Set([caller, partner])];
  return { callers, defenders: SEATS.filter((seat) => !callers.includes(seat)) };
}

/**
 * A finished game's game points, by seat.
 * @param {Public} game
 */
export function returnsOf(game) {
  const sides = sidesOf(game);
  if (!sides) return SEATS.map(() => 0);
  const points = takenBy(game.tricks, sides.callers);
  const stake = stakeOf(game.bid) * (points === 0 || points === TOTAL_POINTS ? 2 : 1);
  const won = points >= targetOf(game.bid) ? stake : -stake;
  const callersShare = sides.callers.length === 1 ? 4 : 2;
  return SEATS.map((seat) => won * (seat === game.caller ? callersShare : seat === game.partner ? 1 : -1));
}
