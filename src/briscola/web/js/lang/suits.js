/** The words that a deck has in place of the southern deck's, by its `data-suits` and then by language. */

/** @import { Key } from "./index.js" */
/** @typedef {Partial<Record<Key, string>>} Words */

/**
 * @param {string} prefix
 * @param {string} letters
 * @param {string} words One for each letter.
 * @returns {Words}
 */
const named = (prefix, letters, words) =>
  Object.fromEntries(words.split(" ").map((word, place) => [`${prefix}.${letters[place]}`, word]));

const SPANISH = {
  ...named("index", "AJNK", "1 10 11 12"),
  ...named("suit.table", "dcsb", "Oros Copas Espadas Bastos"),
};

/**
 * @param {string} suits
 * @param {Words} courts
 * @returns {Words}
 */
const french = (suits, courts) => ({
  ...named("index", "AJNK", "A J Q K"),
  ...named("suit", "dcsb", suits.toLowerCase()),
  ...named("suit.table", "dcsb", suits),
  ...courts,
});

/** @type {Partial<Record<string, Partial<Record<"en" | "it" | "es", Words>>>>} */
export const DECK_WORDS = {
  northern: { en: { "suit.b": "batons" } },
  spanish: { en: SPANISH, it: SPANISH, es: SPANISH },
  french: {
    en: french("Diamonds Hearts Spades Clubs", { "rank.N": "queen" }),
    it: french("Quadri Cuori Picche Fiori", { "rank.N": "donna", "card.the.N": "la {card}" }),
    es: french("Diamantes Corazones Picas Tréboles", {
      "rank.J": "jota",
      "rank.N": "reina",
      "card.the.N": "la {card}",
    }),
  },
};
