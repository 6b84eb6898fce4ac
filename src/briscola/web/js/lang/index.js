/** The page's words, in the language that is set. */

import { rankOf, suitOf } from "../game/cards.js";
import { isExchange } from "../game/rules.js";
import { en } from "./en.js";
import { es } from "./es.js";
import { it } from "./it.js";
import { DECK_WORDS } from "./suits.js";

/** @import { Card, Rank } from "../game/cards.js" */
/** @import { Move } from "../game/rules.js" */
/** @typedef {keyof typeof en} Key */

export const LANGUAGES = { en, it, es };

/** @type {keyof typeof LANGUAGES} */
let language = "en";

/** @param {keyof typeof LANGUAGES} code */
export function setLanguage(code) {
  language = code;
}

let suits = "";

/** @param {string} name The `data-suits` of the deck in use, whose names for its suits and courts go first. */
export function setSuits(name) {
  suits = name;
}

/**
 * @param {string} key
 * @returns {key is Key}
 */
export const isKey = (key) => Object.hasOwn(en, key);

/**
 * A string, with each {name} in it filled in.
 * @param {Key} key
 * @param {Record<string, unknown>} values
 */
export function t(key, values = {}) {
  const text = DECK_WORDS[suits]?.[language]?.[key] ?? LANGUAGES[language][key];
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Adds a feature's words to the page's. Returns `t` and `isKey`, typed to know the keys of both.
 * @template {Record<string, string>} Words
 * @param {Record<keyof typeof LANGUAGES, Words>} words
 * @returns {{
 *   t: (key: Key | keyof Words, values?: Record<string, string | number>) => string,
 *   isKey: (key: string) => key is Key | (keyof Words & string),
 * }}
 */
export function addWords(words) {
  for (const code of /** @type {const} */ (["en", "it", "es"])) Object.assign(LANGUAGES[code], words[code]);
  return { t: (key, values) => t(/** @type {Key} */ (key), values), isKey };
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * "Ana y Luis", but "Ana e Isabel"
 * @param {string[]} names
 */
export const listed = (names) => new Intl.ListFormat(language).format(names);

/**
 * "ace of coins"
 * @param {Card} card
 */
export const cardName = (card) => t("card.name", { rank: t(`rank.${rankOf(card)}`), suit: t(`suit.${suitOf(card)}`) });

/**
 * A card's or a rank's name with the article of that rank.
 * @param {Rank} rank
 * @param {string} name
 */
const withArticle = (rank, name) =>
  t(rank === "A" || rank === "J" || rank === "N" ? `card.the.${rank}` : "card.the", { card: name });

/**
 * "the ace of coins"
 * @param {Card} card
 */
export const theCard = (card) => withArticle(rankOf(card), cardName(card));

/**
 * "the king"
 * @param {Rank} rank
 */
export const theRank = (rank) => withArticle(rank, t(`rank.${rank}`));

/** "the jack (J), the knight (N) and the king (K)" */
export const courtNames = () =>
  listed(/** @type {const} */ (["J", "N", "K"]).map((rank) => `${theRank(rank)} (${t(`index.${rank}`)})`));

/**
 * "the ace of coins", or "the exchange"
 * @param {Move} move
 */
export const moveName = (move) => (isExchange(move) ? t("exchange.name") : theCard(move));

/**
 * What is printed in a card's corners.
 * @param {Card} card
 */
export function cornerIndex(card) {
  const rank = rankOf(card);
  return rank === "A" || rank === "J" || rank === "N" || rank === "K" ? t(`index.${rank}`) : rank;
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} options
 */
export const number = (value, options = {}) => value.toLocaleString(language, options);

/**
 * @param {number} share From 0 to 1.
 * @param {number} digits
 */
export const percent = (share, digits = 0) => number(share, { style: "percent", minimumFractionDigits: digits });

/** @param {number} share */
export const signedPercent = (share) =>
  number(share, { style: "percent", signDisplay: "exceptZero" }).replace("-", "−");
