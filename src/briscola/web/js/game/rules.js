/**
 * The rules. A game goes one visible step at a time: a card is drawn, a card is played, a trick is gathered.
 * Each step makes a new position and leaves the old one as it was.
 */

import { pointsOf, sorted, strengthOf, suitOf } from "./cards.js";

/** @import { Card, Suit } from "./cards.js" */

/** @typedef {{ leader: number, lead: Card, answer: Card, winner: number, points: number }} Trick */
/** @typedef {{ hand: Card[], briscola: Card, moves: Card[] }} View */
/**
 * @typedef {object} Position
 * @property {Card[]} deal All forty cards; the last lies face up.
 * @property {number} drawn How many of them have left the deck.
 * @property {(Card | null)[][]} hands Three places a seat. A drawn card fills the gap, so the others stay put.
 * @property {Card[]} moves Every card played, in order.
 * @property {Trick[]} tricks The tricks gathered so far.
 */

export const CARDS = 40;
export const TRICKS = 20;
export const DEALT = 6;
const HALF_THE_POINTS = 60;

/**
 * The trick rule.
 * @param {Card} lead
 * @param {Card} answer
 * @param {Suit} trump
 */
export function answerWins(lead, answer, trump) {
  if (suitOf(answer) === suitOf(lead)) return strengthOf(answer) > strengthOf(lead);
  return suitOf(answer) === trump;
}

/** @param {Position} position */
export const briscolaOf = (position) => position.deal[CARDS - 1];

/** @param {Position} position */
export const leaderOf = (position) => position.tricks.at(-1)?.winner ?? 0;

/**
 * The cards of the trick in play, the lead first.
 * @param {Position} position
 */
export const onTable = (position) => position.moves.slice(2 * position.tricks.length);

/** @param {Position} position */
export const moverOf = (position) => (leaderOf(position) + onTable(position).length) % 2;

/**
 * The draw rule: the winner of the trick draws first.
 * @param {Position} position
 */
export const drawerOf = (position) => (leaderOf(position) + position.drawn) % 2;

/**
 * @param {Position} position
 * @param {number} seat
 */
export const handOf = (position, seat) => position.hands[seat].filter((card) => card !== null);

/**
 * @param {Position} position
 * @param {number} seat
 */
export const scoreOf = (position, seat) =>
  position.tricks.reduce((sum, trick) => sum + (trick.winner === seat ? trick.points : 0), 0);

/**
 * How a finished game went for a seat.
 * @param {number} points
 */
export function outcomeOf(points) {
  if (points === HALF_THE_POINTS) return "draw";
  return points > HALF_THE_POINTS ? "win" : "loss";
}

/**
 * The step that comes next.
 * @param {Position} position
 */
export function due(position) {
  if (position.tricks.length === TRICKS) return "end";
  if (position.drawn < Math.min(CARDS, DEALT + 2 * position.tricks.length)) return "draw";
  return onTable(position).length === 2 ? "gather" : "play";
}

/**
 * The two cards on the table, judged.
 * @param {Position} position
 * @returns {Trick}
 */
export function judge(position) {
  const [lead, answer] = onTable(position);
  const leader = leaderOf(position);
  const winner = answerWins(lead, answer, suitOf(briscolaOf(position))) ? 1 - leader : leader;
  return { leader, lead, answer, winner, points: pointsOf(lead) + pointsOf(answer) };
}

/**
 * @param {Position} position
 * @param {number} seat
 * @param {Card | null} from
 * @param {Card | null} to
 */
function replaceInHand(position, seat, from, to) {
  const hands = position.hands.map((hand) => [...hand]);
  hands[seat][hands[seat].indexOf(from)] = to;
  return hands;
}

/**
 * The position before the first card is dealt.
 * @param {Card[]} deal
 * @returns {Position}
 */
export function start(deal) {
  return { deal, drawn: 0, hands: [0, 1].map(() => [null, null, null]), moves: [], tricks: [] };
}

/**
 * @param {Position} position
 * @returns {Position}
 */
export function draw(position) {
  const hands = replaceInHand(position, drawerOf(position), null, position.deal[position.drawn]);
  return { ...position, hands, drawn: position.drawn + 1 };
}

/**
 * @param {Position} position
 * @param {Card} card
 */
export const canPlay = (position, card) =>
  due(position) === "play" && handOf(position, moverOf(position)).includes(card);

/**
 * @param {Position} position
 * @param {Card} card
 * @returns {Position}
 */
export function play(position, card) {
  if (!canPlay(position, card)) throw new RangeError(`${card} can't be played now`);
  const hands = replaceInHand(position, moverOf(position), card, null);
  return { ...position, hands, moves: [...position.moves, card] };
}

/**
 * @param {Position} position
 * @returns {Position}
 */
export const gather = (position) => ({ ...position, tricks: [...position.tricks, judge(position)] });

/**
 * Gathers and draws until someone must play, or the game is over.
 * @param {Position} position
 * @returns {Position}
 */
export function settle(position) {
  const step = due(position);
  if (step === "draw") return settle(draw(position));
  return step === "gather" ? settle(gather(position)) : position;
}

/**
 * @param {Card[]} deal
 * @param {Card[]} moves
 */
export const replay = (deal, moves) =>
  moves.reduce((position, card) => settle(play(position, card)), settle(start(deal)));

/**
 * All that the seat to move may know. Nothing else about a game in play ever leaves the browser.
 * @param {Position} position
 * @returns {View}
 */
export function viewOf(position) {
  return { hand: sorted(handOf(position, moverOf(position))), briscola: briscolaOf(position), moves: position.moves };
}
