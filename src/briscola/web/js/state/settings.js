/** Settings. They live in the address, since nothing is stored in the browser. */

export const CHOICES = /** @type {const} */ ({
  level: ["beginner", "club", "expert", "champion"],
  match: ["1", "2", "3"],
  pace: ["slow", "normal", "fast"],
  score: ["show", "hide"],
  lang: ["en", "it", "es"],
});

/** @typedef {{ -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] }} Settings */

/** Milliseconds: a card's flight, the least that BriscolAI seems to think, and how long a finished trick stays. */
export const PACES = {
  slow: { flight: 520, think: 1000, hold: 2300 },
  normal: { flight: 380, think: 600, hold: 1400 },
  fast: { flight: 240, think: 300, hold: 800 },
};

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
  return { level: "champion", match: "1", pace: "normal", score: "show", lang };
}

/**
 * The settings in a query string. What is missing or unknown comes from `fallback`.
 * @param {string} query
 * @param {Settings} fallback
 * @returns {Settings}
 */
export function readSettings(query, fallback) {
  const given = new URLSearchParams(query);
  return {
    level: choiceOf(CHOICES.level, given.get("level")) ?? fallback.level,
    match: choiceOf(CHOICES.match, given.get("match")) ?? fallback.match,
    pace: choiceOf(CHOICES.pace, given.get("pace")) ?? fallback.pace,
    score: choiceOf(CHOICES.score, given.get("score")) ?? fallback.score,
    lang: choiceOf(CHOICES.lang, given.get("lang")) ?? fallback.lang,
  };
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
