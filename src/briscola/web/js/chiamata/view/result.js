/** What Chiamata adds to the end of a game, and the series' score table. */

import { writeRecord } from "../../game/record.js";
import { t } from "../../lang/chiamata/index.js";
import { copyAddress } from "../../view/clipboard.js";
import { dialog } from "../../view/dialogs.js";
import { byId, fill, html, onPress, setText } from "../../view/dom.js";
import { download, timestamp } from "../../view/download.js";
import { nameOf } from "../../view/names.js";
import { fragmentOf } from "../record.js";
import { RULES, returnsOf, seatsFrom } from "../rules.js";
import { progressOf, totalsOf } from "../scene.js";
import { signed } from "../words.js";

/** @import { Session } from "../../state/session.js" */
/** @import { Scene } from "../../state/scene.js" */
/** @import { State } from "../../state/store.js" */
/** @import { Recorded } from "../record.js" */

/** @param {Recorded} record */
export const saveRecord = (record) => download(`${RULES}-${timestamp()}.json`, writeRecord(record));

/**
 * A table of game points, with a column for each player from the bottom seat on.
 * @param {Scene} scene
 * @param {[string, number[] | undefined][]} rows A heading, and game points by seat once they are known.
 * @param {number[] | null} totals
 * @param {boolean} withRoles
 */
function scoreTable(scene, rows, totals, withRoles = false) {
  const seats = seatsFrom(scene.seat);
  /** @param {number} seat */
  const role = (seat) => {
    const { caller, partner } = scene.chiamata?.game ?? {};
    if (!withRoles || (seat !== caller && seat !== partner)) return null;
    return html("small", {}, t(`five.role.${seat !== caller ? "partner" : seat === partner ? "alone" : "caller"}`));
  };
  /** @type {(heading: string, points: number[] | undefined, leading?: number) => HTMLElement} */
  const row = (heading, points, leading) => {
    const cells = seats.map((seat) => {
      const sign = Math.sign(points?.[seat] ?? 0);
      const style = points && points[seat] === leading && sign > 0 ? { class: "leading" } : null;
      return html("td", { "data-sign": sign, ...style }, points ? signed(points[seat]) : "");
    });
    return html("tr", {}, html("th", { scope: "row" }, heading), ...cells);
  };
  const names = seats.map((seat) => html("th", { scope: "col" }, html("bdi", {}, nameOf(scene, seat)), role(seat)));
  return [
    html("thead", {}, html("tr", {}, html("td"), ...names)),
    html("tbody", {}, ...rows.map(([heading, points]) => row(heading, points))),
    totals && html("tfoot", {}, row(t("five.total"), totals, Math.max(...totals))),
  ];
}

/** @param {Scene} scene */
function drawScores(scene) {
  const series = scene.chiamata?.series;
  if (!series) return dialog("five-scores").close();
  /** @type {[string, number[] | undefined][]} */
  const rows = Array.from({ length: series.games }, (_, game) => [String(game + 1), series.scores[game]]);
  setText("five-scores-line", progressOf(series, scene.phase));
  fill(byId("five-score-table"), ...scoreTable(scene, rows, totalsOf(series)));
}

/** @param {State} state */
export function drawResult({ scene }) {
  const { game, series, record } = scene.chiamata ?? {};
  byId("five-open-scores").hidden = byId("five-result-scores").hidden = !series;
  byId("five-link-game").hidden = byId("five-link-deal").hidden = byId("five-standings").hidden = !record;
  if (dialog("five-scores").open) drawScores(scene);
  if (!game || !record) return;
  const totals = series ? totalsOf(series) : null;
  fill(byId("five-standings"), ...scoreTable(scene, [[t("five.this_game"), returnsOf(game)]], totals, true));
}

/** @param {Session} session */
export function setUpResult(session) {
  byId("open-last").after(byId("five-open-scores"));
  byId("result-match").after(byId("five-standings"));
  byId("save-result").before(byId("five-link-game"), byId("five-link-deal"), byId("five-result-scores"));
  for (const id of ["five-open-scores", "five-result-scores"]) {
    onPress(byId(id), () => {
      drawScores(session.state.scene);
      dialog("five-scores").showModal();
    });
  }
  for (const kind of /** @type {const} */ (["game", "deal"])) {
    const button = byId(`five-link-${kind}`);
    onPress(button, () => {
      const record = session.state.scene.chiamata?.record;
      if (record) copyAddress((record.level ? `?level=${record.level}` : "") + fragmentOf(record, kind), button);
    });
  }
}
