/**
 * The rules of all four games. A game goes one visible step at a time: a card is drawn, a move is made, a trick is
 * gathered. Each step makes a new position and leaves the old one as it was.
 *
 * A position holds no deck, and any card in a hand may be HIDDEN. So the same rules serve a dealer who knows every
 * card, a seat that knows its own, and an onlooker who knows none.
 */

import { DECK, pointsOf, rankOf, sorted, strengthOf, suitOf } from "./cards.js";

/** @import { Card, Rank, Suit } from "./cards.js" */

/** @typedef {keyof typeof RULE_SETS} Rules */
/** @typedef {"win" | "draw" | "loss"} Outcome */
/** @typedef {string} Move A card, or an exchange: "x" and the card given up, such as "x7s". */
/** @typedef {{ leader: number, cards: Card[], winner: number, points: number }} Trick Its cards, the lead first. */
/** @typedef {{ hand: Card[], briscola: Card, moves: Move[], rules?: Rules, partner?: Card[] | null }} View */
/**
 * @typedef {object} Position
 * @property {Rules} rules
 * @property {Card} briscola The card that was dealt face up.
 * @property {Card} faceUp The card that lies there now, or that lay there last.
 * @property {number} drawn How many cards have left the deck.
 * @property {(Card | null)[][]} hands Three places a seat. A drawn card fills the gap, so the others stay put.
 * @property {Move[]} moves
 * @property {number[]} movers The seat that made each move.
 * @property {Card[]} table The cards of the trick in play, the lead first.
 * @property {Trick[]} tricks The tricks gathered so far.
 * @property {Card[]} taken The cards that exchanges took, in sight of everyone.
 */

export const RULE_SETS = {
  briscola: { seats: 2, exchange: false },
  brisca: { seats: 2, exchange: true },
  "briscola-pairs": { seats: 4, exchange: false },
  "brisca-pairs": { seats: 4, exchange: true },
};
export const RULE_NAMES = /** @type {Rules[]} */ (Object.keys(RULE_SETS));

export const CARDS = 40;
/** A card that is there, but isn't known. */
export const HIDDEN = "??";
const HAND_SIZE = 3;
export const TOTAL_POINTS = 120;
const DRAW_POINTS = TOTAL_POINTS / 2;

/**
 * For each face-up rank, the trump that may be given for it.
 * @type {Partial<Record<Rank, Rank>>}
 */
const PRICES = { A: "7", 3: "7", K: "7", N: "7", J: "7", 7: "2", 6: "2", 5: "2", 4: "2" };

/** @param {{ rules: Rules }} game */
export const seatsOf = ({ rules }) => RULE_SETS[rules].seats;

/** @param {Rules} rules */
export const tricksIn = (rules) => CARDS / RULE_SETS[rules].seats;

/** @param {number} seat */
export const sideOf = (seat) => seat % 2;

/**
 * @param {number} seat
 * @param {number} other
 */
export const sameSide = (seat, other) => sideOf(seat) === sideOf(other);

/**
 * The seat that plays next after this one, which is always on the other side.
 * @param {{ rules: Rules }} game
 * @param {number} seat
 */
export const opponentOf = (game, seat) => (seat + 1) % seatsOf(game);

/**
 * Where the player in a seat sits in the next game, when the lead has passed on.
 * @param {{ rules: Rules }} game
 * @param {number} seat
 */
export const seatInNextGame = (game, seat) => (seat + seatsOf(game) - 1) % seatsOf(game);

/**
 * Null when there are two seats.
 * @param {{ rules: Rules }} game
 * @param {number} seat
 */
export const partnerOf = (game, seat) => (seatsOf(game) === 4 ? (seat + 2) % 4 : null);

/** @param {Move} move */
export const isExchange = (move) => move.startsWith("x");

/**
 * The card that a move takes out of the hand.
 * @param {Move} move
 */
export const cardOf = (move) => (isExchange(move) ? move.slice(1) : move);

/**
 * The trick rule: whether a card beats the best one so far.
 * @param {Card} best
 * @param {Card} card
 * @param {Suit} trump
 */
export function beats(best, card, trump) {
  if (suitOf(card) === suitOf(best)) return strengthOf(card) > strengthOf(best);
  return suitOf(card) === trump;
}

/** @param {Position} position */
export const leaderOf = (position) => position.tricks.at(-1)?.winner ?? 0;

/** @param {Position} position */
export const moverOf = (position) => (leaderOf(position) + position.table.length) % seatsOf(position);

/**
 * The draw rule: the winner of the trick draws first, then the others in order of play.
 * @param {Position} position
 */
export const drawerOf = (position) => (leaderOf(position) + position.drawn) % seatsOf(position);

/**
 * Who draws last after a trick, and so gets the face-up card when the deck runs out.
 * @param {Position} position
 */
export const lastDrawerOf = (position) => (leaderOf(position) + seatsOf(position) - 1) % seatsOf(position);

/** @param {Position} position */
export const isDealt = (position) => position.drawn >= HAND_SIZE * seatsOf(position);

/** @param {Position} position */
export const isDeckEmpty = (position) => position.drawn === CARDS;

/**
 * Whether all forty cards have been played, even if the last trick still lies on the table.
 * @param {Position} position
 */
export const isPlayedOut = (position) => position.tricks.length * seatsOf(position) + position.table.length === CARDS;

/**
 * The cards that a seat is known to hold.
 * @param {Position} position
 * @param {number} seat
 */
export const handOf = (position, seat) =>
  position.hands[seat].filter((card) => card !== null).filter((card) => card !== HIDDEN);

/**
 * The points of a seat's side.
 * @param {Position} position
 * @param {number} seat
 */
export const scoreOf = (position, seat) =>
  position.tricks.reduce((sum, trick) => sum + (sameSide(trick.winner, seat) ? trick.points : 0), 0);

/**
 * The points of a seat's side, and then the other side's.
 * @param {Position} position
 * @param {number} seat
 */
export const scoresOf = (position, seat) => [scoreOf(position, seat), scoreOf(position, opponentOf(position, seat))];

/**
 * How a finished game went for a side.
 * @param {number} points
 */
export function outcomeOf(points) {
  if (points === DRAW_POINTS) return "draw";
  return points > DRAW_POINTS ? "win" : "loss";
}

/**
 * The step that comes next.
 * @param {Position} position
 */
export function due(position) {
  const seats = seatsOf(position);
  if (position.tricks.length === tricksIn(position.rules)) return "end";
  if (position.drawn < Math.min(CARDS, seats * (HAND_SIZE + position.tricks.length))) return "draw";
  return position.table.length === seats ? "gather" : "play";
}

/**
 * The cards on the table, of which there must be one at least, judged as they stand.
 * @param {Position} position
 * @returns {Trick}
 */
export function judge(position) {
  const cards = position.table;
  const leader = leaderOf(position);
  const best = cards.reduce((held, card) => (beats(held, card, suitOf(position.briscola)) ? card : held));
  const winner = (leader + cards.indexOf(best)) % seatsOf(position);
  return { leader, cards, winner, points: cards.reduce((sum, card) => sum + pointsOf(card), 0) };
}

/**
 * The exchange rule: the exchange open to the mover, should it hold the card.
 * @param {Position} position
 * @returns {Move | null}
 */
function exchangeOnOffer(position) {
  const { rules, faceUp, tricks } = position;
  const price = PRICES[rankOf(faceUp)];
  const hasWon = tricks.some((trick) => sameSide(trick.winner, moverOf(position)));
  return RULE_SETS[rules].exchange && price && hasWon && !isDeckEmpty(position) ? `x${price}${suitOf(faceUp)}` : null;
}

/**
 * Whether the mover may make a move. A hidden card may be any that isn't known to be elsewhere.
 * @param {Position} position
 * @param {Move} move
 */
export function canPlay(position, move) {
  if (due(position) !== "play" || (isExchange(move) && move !== exchangeOnOffer(position))) return false;
  const card = cardOf(move);
  const hand = position.hands[moverOf(position)];
  if (!DECK.includes(card)) return false;
  if (hand.includes(card)) return true;
  const underDeck = card === position.faceUp && !isDeckEmpty(position);
  const elsewhere = underDeck || position.moves.includes(card) || position.hands.flat().includes(card);
  return hand.includes(HIDDEN) && !elsewhere;
}

/**
 * The moves that the mover is known to have: its cards, and an exchange if it has one.
 * @param {Position} position
 * @returns {Move[]}
 */
export function legalMoves(position) {
  if (due(position) !== "play") return [];
  const hand = sorted(handOf(position, moverOf(position)));
  const exchange = exchangeOnOffer(position);
  return exchange && hand.includes(cardOf(exchange)) ? [...hand, exchange] : hand;
}

/**
 * The hands, with one thing in a seat's hand replaced. A card that isn't in sight there is one of its hidden ones.
 * @param {Position} position
 * @param {number} seat
 * @param {Card | null} from
 * @param {Card | null} to
 */
function replaceInHand({ hands }, seat, from, to) {
  const hand = hands[seat];
  return hands.with(seat, hand.with(hand.indexOf(hand.includes(from) ? from : HIDDEN), to));
}

/**
 * The position before the first card is dealt.
 * @param {Rules} rules
 * @param {Card} briscola
 * @returns {Position}
 */
export function start(rules, briscola = HIDDEN) {
  const hands = Array.from({ length: RULE_SETS[rules].seats }, () => Array(HAND_SIZE).fill(null));
  return {
    rules,
    briscola,
    faceUp: briscola,
    drawn: 0,
    hands,
    moves: [],
    movers: [],
    table: [],
    tricks: [],
    taken: [],
  };
}

/**
 * @param {Position} position
 * @param {Card} card The top of the deck. The last card drawn is the face-up one, whatever is given here.
 * @returns {Position}
 */
export function draw(position, card = HIDDEN) {
  const drawn = position.drawn + 1;
  const hands = replaceInHand(position, drawerOf(position), null, drawn === CARDS ? position.faceUp : card);
  return { ...position, hands, drawn };
}

/**
 * @param {Position} position
 * @param {Move} move
 * @returns {Position}
 */
export function play(position, move) {
  if (!canPlay(position, move)) throw new RangeError(`${move} can't be played now`);
  const { faceUp, table, taken } = position;
  const [seat, card] = [moverOf(position), cardOf(move)];
  const moved = { ...position, moves: [...position.moves, move], movers: [...position.movers, seat] };
  if (isExchange(move)) {
    return { ...moved, hands: replaceInHand(position, seat, card, faceUp), faceUp: card, taken: [...taken, faceUp] };
  }
  return { ...moved, hands: replaceInHand(position, seat, card, null), table: [...table, card] };
}

/**
 * @param {Position} position
 * @returns {Position}
 */
export const gather = (position) => ({ ...position, table: [], tricks: [...position.tricks, judge(position)] });

/**
 * Gathers and draws until someone must move, or the game is over.
 * @param {Position} position
 * @param {Card[]} deal Without it, the cards are drawn unseen.
 * @returns {Position}
 */
export function settle(position, deal = []) {
  const step = due(position);
  if (step === "draw") return settle(draw(position, deal[position.drawn]), deal);
  return step === "gather" ? settle(gather(position), deal) : position;
}

/**
 * A game as its dealer knows it.
 * @param {Card[]} deal All forty cards; the last lies face up.
 * @param {Move[]} moves
 * @param {Rules} rules
 */
export const replay = (deal, moves, rules = "briscola") =>
  moves.reduce((position, move) => settle(play(position, move), deal), settle(start(rules, deal[CARDS - 1]), deal));

/**
 * A game as an onlooker knows it.
 * @param {Rules} rules
 * @param {Card} briscola
 * @param {Move[]} moves
 */
export const follow = (rules, briscola, moves) =>
  moves.reduce((position, move) => settle(play(position, move)), settle(start(rules, briscola)));

/**
 * The partner whose hand a seat may see now, if any.
 * @param {Position} position
 * @param {number} seat
 */
export const openPartnerOf = (position, seat) => (isDeckEmpty(position) ? partnerOf(position, seat) : null);

/**
 * All that the seat to move may know, as the server takes it. Nothing else about a game in play leaves the browser.
 * @param {Position} position
 * @returns {View}
 */
export function viewOf(position) {
  const { rules, briscola, moves } = position;
  const seat = moverOf(position);
  const partner = openPartnerOf(position, seat);
  return {
    hand: sorted(handOf(position, seat)),
    briscola,
    moves,
    ...(rules !== "briscola" && { rules }),
    ...(partner !== null && { partner: sorted(handOf(position, partner)) }),
  };
}
