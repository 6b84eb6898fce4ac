/** The forty cards. A card is its notation: a rank, then a suit, such as "Ad" or "Nb". */

/** @typedef {string} Card */
/** @typedef {"A" | "2" | "3" | "4" | "5" | "6" | "7" | "J" | "N" | "K"} Rank */
/** @typedef {"d" | "c" | "s" | "b"} Suit */

/** @type {Suit[]} */
export const SUITS = ["d", "c", "s", "b"];

/** Every card, in the order of its id. */
export const DECK = SUITS.flatMap((suit) => [..."A234567JNK"].map((rank) => rank + suit));

/** The ranks of a suit, strongest first. */
export const PECKING_ORDER = [..."A3KNJ76542"];

/** @type {Partial<Record<Rank, number>>} */
const POINTS = { A: 11, 3: 10, K: 4, N: 3, J: 2 };

/** @param {Card} card */
export const rankOf = (card) => /** @type {Rank} */ (card[0]);

/** @param {Card} card */
export const suitOf = (card) => /** @type {Suit} */ (card[1]);

/** @param {Card} card */
export const pointsOf = (card) => POINTS[rankOf(card)] ?? 0;

/** @param {Card} card */
export const strengthOf = (card) => -PECKING_ORDER.indexOf(rankOf(card));

/** @param {Card[]} cards */
export const sorted = (cards) => DECK.filter((card) => cards.includes(card));
