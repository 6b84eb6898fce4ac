/** Settings. They live in the address, so that a bookmark keeps them. */

import { RULE_NAMES, RULE_SETS } from "../game/rules.js";

/** @import { Rules } from "../game/rules.js" */

export const DECKS = /** @type {const} */ (["south", "spanish", "north", "french", "house"]);

export const CHOICES = /** @type {const} */ ({
  players: ["2", "4"],
  exchange: ["off", "on"],
  level: ["beginner", "club", "expert", "champion"],
  match: ["1", "2", "3"],
  cards: ["auto", ...DECKS],
  sound: ["on", "off"],
  pace: ["slow", "normal", "fast"],
  score: ["show", "hide"],
  lang: ["en", "it", "es"],
});

/** @typedef {{ -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] }} Settings */

/** @typedef {Settings["level"]} Level */
/** @typedef {(typeof DECKS)[number]} DeckName */

/**
 * Until the player has chosen a deck, it follows the language.
 * @param {Settings} settings
 * @returns {DeckName}
 */
export function deckOf({ cards, lang }) {
  if (cards !== "auto") return cards;
  return lang === "es" ? "spanish" : "south";
}

/** @param {Settings} settings */
export function rulesOf({ players, exchange }) {
  const chosen = RULE_NAMES.find((name) => {
    const choices = choicesFor(name);
    return choices.players === players && choices.exchange === exchange;
  });
  return chosen ?? "briscola";
}

/**
 * The two settings that pick a rule set.
 * @param {Rules} rules
 * @returns {Pick<Settings, "players" | "exchange">}
 */
export function choicesFor(rules) {
  const { seats, exchange } = RULE_SETS[rules];
  return { players: seats === 4 ? "4" : "2", exchange: exchange ? "on" : "off" };
}

/**
 * The choice that some text means, whatever its case; "it-CH" means "it".
 * @template {string} Choice
 * @param {readonly Choice[]} choices
 * @param {string | null} text
 */
const choiceOf = (choices, text) => choices.find((choice) => choice === text?.trim().toLowerCase().split(/[-_]/)[0]);

/**
 * @param {readonly string[]} languages The browser's, in order of preference.
 * @returns {Settings}
 */
export function defaultSettings(languages) {
  const lang = languages.map((tag) => choiceOf(CHOICES.lang, tag)).find(Boolean) ?? "en";
  return {
    players: "2",
    exchange: "off",
    level: "champion",
    match: "1",
    cards: "auto",
    sound: "on",
    pace: "normal",
    score: "show",
    lang,
  };
}

/**
 * The settings in a query string. What is missing or unknown comes from `fallback`.
 * @param {string} query
 * @param {Settings} fallback
 * @returns {Settings}
 */
export function readSettings(query, fallback) {
  const given = new URLSearchParams(query);
  const chosen = Object.entries(CHOICES).map(([name, choices]) => [name, choiceOf(choices, given.get(name))]);
  return { ...fallback, ...Object.fromEntries(chosen.filter(([, choice]) => choice)) };
}

/**
 * The query string for the settings that differ from the defaults.
 * @param {Partial<Settings>} settings
 * @param {Record<string, string>} defaults
 */
export function writeSettings(settings, defaults) {
  const changed = Object.entries(settings).filter(([name, value]) => value !== defaults[name]);
  return changed.length > 0 ? `?${new URLSearchParams(changed)}` : "";
}
