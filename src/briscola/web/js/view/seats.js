/** What stands round the cards: the name plates, the bar and the tools. */

import { due, moverOf, scoreOf } from "../game/rules.js";
import { t } from "../lang/index.js";
import { byId, fill, html, setEnabled, setText } from "./dom.js";
import { sideOf } from "./status.js";

/** @import { State } from "../state/store.js" */

/**
 * @param {State} state
 * @param {number} seat
 */
function drawPlate({ round, settings, phase, match }, seat) {
  const side = sideOf(round, seat);
  const points = scoreOf(round.position, seat);
  const shown = settings.score === "show" || phase === "over";
  fill(
    byId(`${side}-score`),
    html("span", { "aria-hidden": "true" }, shown ? String(points) : "–"),
    html("span", { class: "unseen" }, shown ? t("points", { points }) : t("score.hidden")),
  );
  byId(`${side}-plate`).classList.toggle("to-move", due(round.position) === "play" && moverOf(round.position) === seat);

  const [count, target] = [side === "you" ? match.win : match.loss, Number(settings.match)];
  const wins = byId(`${side}-wins`);
  wins.hidden = target === 1;
  wins.setAttribute("aria-label", t("match.wins", { count, target }));
  fill(wins, ...Array.from({ length: target }, (_, game) => html("span", { class: game < count ? "won" : "" })));
}

/** @param {State} state */
export function drawSeats(state) {
  const { round, settings, tally, phase } = state;
  drawPlate(state, 0);
  drawPlate(state, 1);
  setText("level", t(`setting.level.${settings.level}`));
  setText("tally", tally.win + tally.draw + tally.loss > 0 ? t("tally.short", tally) : "");
  byId("tally").title = t("tally.long", tally);
  byId("tally").hidden = round.origin === "retry";
  byId("to-review").hidden = round.origin !== "retry";
  byId("hint").hidden = !state.analysis;
  setEnabled(byId("hint"), phase === "turn");
  setEnabled(byId("open-last"), round.position.tricks.length > 0);
  byId("show-hand").setAttribute("aria-pressed", String(state.showHand));
  byId("table").dataset.phase = phase;
}
