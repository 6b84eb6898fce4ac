/** The menu: the ways to play. */

import { FEATURES } from "../features.js";
import { RULE_NAMES } from "../game/rules.js";
import { t } from "../lang/index.js";
import { rulesOf } from "../state/settings.js";
import { isRetry } from "../state/store.js";
import { nameAndLine } from "./choices.js";
import { all, byId, html, onPress, setText, svg } from "./dom.js";

/** @import { Feature } from "../features.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Source } from "../state/scene.js" */
/** @import { State } from "../state/store.js" */

/** @param {string} d */
const icon = (d) => svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));

/**
 * @param {string} rules
 * @param {HTMLElement} words
 * @param {() => unknown} start
 */
function addGame(rules, words, start) {
  byId("games").append(onPress(html("button", { type: "button", "data-rules": rules }, words), start));
}

/**
 * @param {Feature} feature
 * @param {() => unknown} start
 */
function addFeature({ label, line, icon: path = "", rules, shortcut, needs }, start) {
  if (rules) return addGame(rules, nameAndLine(label, line), start);
  const shared = { type: "button", "data-needs": needs ?? "" };
  byId("features").append(
    onPress(html("button", { ...shared, class: "way" }, icon(path), nameAndLine(label, line)), start),
  );
  if (!shortcut) return;
  const inBar = html("button", { ...shared, class: "icon-button shortcut", "data-label": label }, icon(path));
  byId("new-game").before(onPress(inBar, start));
}

/**
 * @param {(rules: Rules) => unknown} onGame
 * @param {(feature: Feature) => unknown} onFeature
 */
export function setUpMenu(onGame, onFeature) {
  for (const rules of RULE_NAMES) {
    addGame(rules, nameAndLine(`game.${rules}`, `game.${rules}.line`), () => onGame(rules));
  }
  for (const feature of FEATURES) addFeature(feature, () => onFeature(feature));
}

/**
 * @param {State} state
 * @param {Source} source
 */
export function drawMenu({ settings, config, away, scene, screen }, source) {
  for (const button of all("#games button")) {
    const rules = /** @type {Rules} */ (button.dataset.rules);
    button.hidden = !config.rules.includes(rules);
    button.setAttribute("aria-current", String(rules === (away ? scene.kind : rulesOf(settings))));
  }
  for (const button of all("[data-needs]")) {
    const needs = /** @type {Feature["needs"]} */ (button.dataset.needs);
    button.hidden = Boolean(needs && !config[needs]) || (button.matches(".shortcut") && (away || isRetry(screen)));
  }
  const { tally, unsent = 0 } = scene;
  const waiting = unsent > 0 ? ` · ${t("report.unsent", { count: unsent })}` : "";
  setText("menu-tally", tally ? t("tally.long", tally) + waiting : "");
  byId("menu-home").hidden = !tally;
  byId("save-game").hidden = !source.gameToSave && !scene.game && !source.save;
  byId("save-note").hidden = away || Boolean(scene.game);
}
