/** The settings dialog. */

import { t } from "../lang/index.js";
import { CHOICES, DECKS, deckOf } from "../state/settings.js";
import { choiceGroup, nameAndLine } from "./choices.js";
import { byId, fill, html, setText } from "./dom.js";

/** @import { DeckName } from "../state/settings.js" */
/** @import { State } from "../state/store.js" */

const form = /** @type {HTMLFormElement} */ (byId("settings"));
const ROWS = /** @type {const} */ (["level", "match", "pace", "score", "sound", "lang"]);

/** @param {DeckName} name */
function deckOption(name) {
  return html(
    "label",
    { id: `cards-${name}` },
    html("input", { type: "radio", name: "cards", value: name }),
    html("span", {}, html("img", { alt: "" }), nameAndLine(`setting.cards.${name}`, `cards.${name}`)),
  );
}

/** @param {(choice: string) => unknown} onChoice Given the choice as a query string. */
export function setUpSettings(onChoice) {
  const decks = html(
    "fieldset",
    { id: "setting-cards" },
    html("legend", { "data-text": "setting.cards" }),
    html("div", { class: "tiles decks" }, ...DECKS.map(deckOption)),
    html("p", { id: "cards-note", class: "fine", "aria-live": "polite" }),
  );
  const rows = ROWS.map((name) => Object.assign(choiceGroup(name, CHOICES[name]), { id: `setting-${name}` }));
  fill(form, ...rows.slice(0, 2), decks, ...rows.slice(2));
  byId("setting-level").append(html("p", { id: "level-note", class: "fine", "aria-live": "polite" }));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) onChoice(`${target.name}=${target.value}`);
  });
}

/**
 * The decks' samples are fetched only once someone looks at them.
 * @param {State} state
 */
export function loadSamples({ config }) {
  for (const name of DECKS.filter((name) => name !== "house" || config.house_deck)) {
    const sample = `/art/samples/${name}.${name === "house" ? "svg" : "webp"}`;
    byId(`cards-${name}`).querySelector("img")?.setAttribute("src", sample);
  }
}

/** @param {State} state */
export function drawSettings({ settings, config, away, deck }) {
  const chosen = { ...settings, cards: deckOf(settings) };
  for (const name of /** @type {const} */ (["cards", ...ROWS])) {
    /** @type {RadioNodeList} */ (form.elements.namedItem(name)).value = chosen[name];
  }
  // The level and the match are those of the game against BriscolAI.
  byId("setting-level").hidden = byId("setting-match").hidden = away;
  byId("cards-house").hidden = !config.house_deck;
  const partner = settings.players === "4" ? ` ${t("level.partner")}` : "";
  setText("level-note", t(`level.${settings.level}`) + partner);
  setText("cards-note", deck && deck !== chosen.cards ? t("cards.loading") : "");
}
