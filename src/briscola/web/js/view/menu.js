/** The settings dialog. */

import { FEATURES } from "../features.js";
import { t } from "../lang/index.js";
import { CHOICES, readSettings, rulesOf } from "../state/settings.js";
import { isRetry } from "../state/store.js";
import { choiceGroup } from "./choices.js";
import { all, byId, fill, html, onPress, setText, svg } from "./dom.js";

/** @import { Feature } from "../features.js" */
/** @import { Source } from "../state/scene.js" */
/** @import { State } from "../state/store.js" */

const form = /** @type {HTMLFormElement} */ (byId("settings"));
/** The settings of a game against BriscolAI, which mean nothing while another source has the table. */
const HOME_SETTINGS = ["players", "exchange", "level", "match"];
const NOTED_SETTINGS = ["exchange", "level"];

/** @param {[string, readonly string[]]} setting Its name and its choices. */
function settingGroup([name, choices]) {
  const group = choiceGroup(name, choices);
  group.id = `setting-${name}`;
  if (NOTED_SETTINGS.includes(name))
    group.append(html("p", { id: `${name}-note`, class: "fine", "aria-live": "polite" }));
  return group;
}

/**
 * @param {Feature} feature
 * @param {(feature: Feature) => unknown} onFeature
 */
function addButtons(feature, onFeature) {
  const { label, icon, needs = "" } = feature;
  const shared = { type: "button", "data-needs": needs };
  const inMenu = html("button", { ...shared, class: "button", "data-text": label });
  byId("features").append(onPress(inMenu, () => onFeature(feature)));
  if (!icon) return;
  const picture = svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#icon-${icon}` }));
  const inBar = html("button", { ...shared, class: "icon-button shortcut", "data-label": label }, picture);
  byId("new-game").before(onPress(inBar, () => onFeature(feature)));
}

/**
 * @param {(choice: string) => unknown} onChoice Given the choice as a query string.
 * @param {(feature: Feature) => unknown} onFeature
 */
export function setUpMenu(onChoice, onFeature) {
  fill(form, ...Object.entries(CHOICES).map(settingGroup));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) onChoice(`${target.name}=${target.value}`);
  });
  for (const feature of FEATURES) addButtons(feature, onFeature);
}

/**
 * A setting is shown if the server plays more than one of the games that it picks.
 * @param {State} state
 * @param {keyof typeof CHOICES} name
 */
function isOffered({ settings, config, away }, name) {
  if (away && HOME_SETTINGS.includes(name)) return false;
  if (name !== "players" && name !== "exchange") return true;
  const others = CHOICES[name].filter((value) => value !== settings[name]);
  return others.some((value) => config.rules.includes(rulesOf(readSettings(`${name}=${value}`, settings))));
}

/**
 * @param {State} state
 * @param {Source} source
 */
export function drawMenu(state, source) {
  const { settings, config, away, scene } = state;
  const { tally, unsent = 0 } = scene;
  for (const [name, value] of Object.entries(settings)) {
    /** @type {RadioNodeList} */ (form.elements.namedItem(name)).value = value;
    byId(`setting-${name}`).hidden = !isOffered(state, /** @type {keyof typeof CHOICES} */ (name));
  }
  for (const button of all("[data-needs]")) {
    const needs = /** @type {Feature["needs"]} */ (button.dataset.needs);
    button.hidden =
      Boolean(needs && !config[needs]) || (button.matches(".shortcut") && (away || isRetry(state.screen)));
  }
  const partner = settings.players === "4" ? ` ${t("level.partner")}` : "";
  setText("level-note", t(`level.${settings.level}`) + partner);
  setText("exchange-note", settings.exchange === "on" ? t("exchange.note") : "");
  const waiting = unsent > 0 ? ` · ${t("report.unsent", { count: unsent })}` : "";
  setText("menu-tally", tally ? t("tally.long", tally) + waiting : "");
  byId("menu-home").hidden = !tally;
  byId("save-game").hidden = !source.gameToSave && !scene.game && !source.save;
}
