/** The panel that ends a game. */

import { outcomeOf, scoreOf } from "../game/rules.js";
import { t } from "../lang/index.js";
import { matchOutcome } from "../state/match.js";
import { counts } from "../state/round.js";
import { byId, setEnabled, setText } from "./dom.js";
import { say } from "./status.js";

/** @import { State } from "../state/store.js" */

/**
 * Where the match stands, and what the next game is called.
 * @param {State} state
 */
function matchWords({ round, settings, match }) {
  const target = Number(settings.match);
  if (target === 1 || !counts(round)) return { line: "", next: t("action.new") };
  const outcome = matchOutcome(match, target);
  if (outcome) return { line: t(`end.match.${outcome}`, match), next: t("action.new_match") };
  return { line: t("end.match", { ...match, target }), next: t("action.next") };
}

/** @param {State} state */
function reportLine({ round, report }) {
  if (round.unrated) return t(`unrated.${round.unrated}`);
  return report ? t(`report.${report}`) : "";
}

/**
 * @param {State} state
 * @param {State | null} before
 */
export function drawResult(state, before) {
  const { round, phase, tally, reviewing } = state;
  byId("result").hidden = phase !== "over";
  if (phase !== "over") return;
  const [you, ai] = [scoreOf(round.position, round.seat), scoreOf(round.position, 1 - round.seat)];
  const { line, next } = matchWords(state);
  const { origin } = round;
  setText("result-kicker", origin === "opened" || origin === "retry" ? t(`end.${origin}`) : "");
  setText("result-title", t(`end.${outcomeOf(you)}`));
  setText("result-score", `${Math.max(you, ai)}–${Math.min(you, ai)}`);
  setText("result-match", line || (counts(round) ? t("tally.long", tally) : ""));
  setText("result-report", reportLine(state));
  setText("next-game", next);
  setText("ask-review", t(reviewing ? "action.reviewing" : "action.review"));
  setEnabled(byId("ask-review"), !reviewing);
  byId("ask-review").hidden = !state.analysis;
  byId("result").dataset.outcome = outcomeOf(you);
  if (before && before.phase !== "over") {
    byId("result-title").focus();
    say(`${t("say.score", { you, ai })} ${line}`);
  }
}
