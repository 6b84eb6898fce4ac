/** What the game against BriscolAI has to say that other sources don't: the match, and the result's fate. */

import { isDealt } from "../game/rules.js";
import { t } from "../lang/index.js";
import { gamesIn, isDecided, stageOf } from "../state/match.js";

/** @import { Words } from "../state/scene.js" */
/** @import { Solo } from "./game.js" */

/** @param {Solo} solo */
function firstNote({ round: { position, origin }, tally, match }) {
  if (position.tricks.length > 0 || !isDealt(position)) return undefined;
  if (origin === "deal") return t(stageOf(match) === "under_way" ? "note.outside" : "note.known");
  return gamesIn(tally) === 0 && position.table.length === 0 ? t("note.first") : undefined;
}

/**
 * The table itself says where the match stands after one of its own games.
 * @param {Solo} solo
 */
function standing({ round, match, tally }) {
  if (round.origin === "fresh") return stageOf(match) === "none" ? t("tally.long", tally) : undefined;
  return stageOf(match) === "under_way" ? t("end.outside", match) : "";
}

/** @param {Solo} solo */
function nextLabel({ match }) {
  if (isDecided(match)) return t("action.new_match");
  return t(stageOf(match) === "under_way" ? "action.next" : "action.new");
}

/** @param {Solo} solo */
function reportLine({ round: { origin, unrated }, outbox: { report } }) {
  if (origin === "link") return "";
  if (unrated) return t(`unrated.${unrated}`);
  return report ? t(`report.${report}`) : "";
}

/**
 * @param {Solo} solo
 * @param {boolean} playersTurn
 * @returns {Words}
 */
export function soloWords(solo, playersTurn) {
  const { origin } = solo.round;
  return {
    note: playersTurn ? firstNote(solo) : undefined,
    invites: origin === "fresh" && gamesIn(solo.tally) === 0 && solo.round.position.moves.length === 0,
    kicker: origin === "fresh" ? "" : t(`origin.${origin}`),
    standing: standing(solo),
    next: nextLabel(solo),
    fine: reportLine(solo),
  };
}
