/** The dialog that starts a series against the bots. */

import { t } from "../../lang/chiamata/index.js";
import { CHOICES } from "../../state/settings.js";
import { choiceGroup } from "../../view/choices.js";
import { dialog } from "../../view/dialogs.js";
import { byId, fill, onPress, setText, translateMarkup } from "../../view/dom.js";
import { SERIES_LENGTHS } from "../rules.js";
import { progressOf } from "../scene.js";
import { helpTopics } from "./help.js";

/** @import { Level } from "../../state/settings.js" */
/** @import { Series } from "../scene.js" */

/** @param {string} name */
const radios = (name) =>
  /** @type {RadioNodeList} */ (/** @type {HTMLFormElement} */ (byId("five-form")).elements.namedItem(name));

export const seriesChoice = () => choiceGroup("series", SERIES_LENGTHS.map(String));

export function setUpSetup() {
  fill(byId("five-choices"), choiceGroup("level", CHOICES.level), seriesChoice());
  translateMarkup();
  onPress(byId("five-learn"), () => {
    fill(byId("help-body"), ...helpTopics());
    dialog("help").showModal();
  });
}

/**
 * Resolves to null if the dialog is only closed.
 * @param {Level} level
 * @param {number | undefined} games
 * @param {Series | null} unfinished
 * @returns {Promise<{ level: Level, games: number, resumes: boolean } | null>}
 */
export async function askSeries(level, games, unfinished) {
  const box = dialog("five-setup");
  if (box.open) return null;
  radios("level").value = level;
  radios("series").value = String(games ?? SERIES_LENGTHS[0]);
  byId("five-resume").hidden = !unfinished;
  byId("five-start").classList.toggle("primary", !unfinished);
  setText("five-resume", unfinished ? t("five.series.resume", { progress: progressOf(unfinished, "turn") }) : "");
  setText("five-start", t(unfinished ? "five.series.restart" : "five.series.start"));
  box.returnValue = "";
  box.showModal();
  await new Promise((resolve) => box.addEventListener("close", resolve, { once: true }));
  if (!box.returnValue) return null;
  const chosen = /** @type {Level} */ (radios("level").value);
  return { level: chosen, games: Number(radios("series").value), resumes: box.returnValue === "resume" };
}
