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
const FRENCH = { ...named("index", "AJNK", "A J Q K"), ...named("suit.table", "dcsb", "Quadri Cuori Picche Fiori") };

/** @type {Partial<Record<string, Partial<Record<"en" | "it" | "es", Words>>>>} */
export const DECK_WORDS = {
  northern: { en: { "suit.b": "batons" } },
  spanish: { en: SPANISH, it: SPANISH, es: SPANISH },
  french: {
    en: { ...FRENCH, ...named("suit", "dcsb", "diamonds hearts spades clubs"), "rank.N": "queen" },
    it: {
      ...FRENCH,
      ...named("suit", "dcsb", "quadri cuori picche fiori"),
      "rank.N": "donna",
      "card.the.N": "la {card}",
    },
    es: {
      ...FRENCH,
      ...named("suit", "dcsb", "diamantes corazones picas tréboles"),
      ...named("suit.table", "dcsb", "Diamantes Corazones Picas Tréboles"),
      ...named("rank", "JN", "jota reina"),
      "card.the.N": "la {card}",
    },
  },
};
