/** What the local dealer has to say that other sources don't: second tries, the match, and the result's fate. */

import { isDealt } from "../game/rules.js";
import { moveName, percent, t } from "../lang/index.js";
import { gamesIn, isDecided, stageOf } from "./match.js";
import { judgeRetry } from "./round.js";

/** @import { Round } from "./round.js" */
/** @import { Words } from "./scene.js" */
/** @import { State } from "./store.js" */

/** @param {Round} round */
export const playersNote = ({ origin }) => (origin === "retry" ? t("plate.retry") : "");

/**
 * The task of a second try, and then how it went, until the player's next move.
 * @param {Round} round
 */
function retryNote({ slip, position, seat, inherited }) {
  if (!slip) return undefined;
  const move = position.moves[inherited];
  if (!move) return t("retry.prompt", { move: moveName(slip.card) });
  if (position.movers.includes(seat, inherited + 1)) return undefined;
  const [chance, before] = [move, slip.card].map((option) =>
    slip.outcomes?.[option] === "draw" ? t("retry.draw") : percent(slip.chances[option]),
  );
  return t(`retry.${judgeRetry(slip, move)}`, { chance, before });
}

/**
 * @param {Round} round
 * @param {State} state
 */
function firstNote({ position, origin }, { tally, match }) {
  if (position.tricks.length > 0 || !isDealt(position)) return undefined;
  if (origin === "deal") return t(stageOf(match) === "under_way" ? "note.outside" : "note.known");
  return gamesIn(tally) === 0 && position.table.length === 0 ? t("note.first") : undefined;
}

/**
 * The table itself says where the match stands after one of its own games.
 * @param {Round} round
 * @param {State} state
 */
function standing({ origin }, { match, tally }) {
  if (origin === "fresh") return stageOf(match) === "none" ? t("tally.long", tally) : undefined;
  return stageOf(match) === "under_way" ? t("end.outside", match) : "";
}

/**
 * @param {Round} round
 * @param {State} state
 */
function nextLabel({ origin }, { match }) {
  if (origin === "retry") return t("action.real_game");
  if (isDecided(match)) return t("action.new_match");
  return t(stageOf(match) === "under_way" ? "action.next" : "action.new");
}

/**
 * @param {Round} round
 * @param {State} state
 */
function reportLine({ origin, unrated }, { report }) {
  if (origin === "link") return "";
  if (unrated) return t(`unrated.${unrated}`);
  return report ? t(`report.${report}`) : "";
}

/**
 * @param {Round} round
 * @param {boolean} playersTurn
 * @param {State} state
 * @returns {Words}
 */
export function dealersWords(round, playersTurn, state) {
  return {
    note: retryNote(round) ?? (playersTurn ? firstNote(round, state) : undefined),
    kicker: round.origin === "fresh" ? "" : t(`origin.${round.origin}`),
    standing: standing(round, state),
    next: nextLabel(round, state),
    fine: reportLine(round, state),
  };
}
