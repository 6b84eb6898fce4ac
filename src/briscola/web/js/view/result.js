/** The panel that ends a game. */

import { outcomeOf } from "../game/rules.js";
import { t } from "../lang/index.js";
import { isDecided, stageOf } from "../state/match.js";
import { PACES } from "../state/pace.js";
import { countPiles, stopCount } from "./count.js";
import { byId, setEnabled, setText } from "./dom.js";
import { nameOf, nextSeat, sideName } from "./names.js";
import { sound } from "./sound.js";
import { say, scoreNews } from "./speech.js";

/** @import { Outcome } from "../game/rules.js" */
/** @import { Match } from "../state/match.js" */
/** @import { Company, Scene, Source } from "../state/scene.js" */
/** @import { State } from "../state/store.js" */

/**
 * How to speak of a winning side: as you, your pair, the other pair, or by name.
 * @param {Company} company
 * @param {boolean} ours
 */
function winners(company, ours) {
  const { seat, players, onlooker } = company;
  const name = sideName(company, ours ? seat : nextSeat(company));
  const pairs = players.length === 4;
  /** @type {"you" | "ours" | "theirs" | "one" | "player" | "pair"} */
  let who = pairs ? "pair" : "one";
  if (!onlooker && pairs) who = ours ? "ours" : "theirs";
  else if (!onlooker && ours) who = "you";
  else if (ours && nameOf(company, seat) === t("seat.player")) who = "player";
  return { who, name };
}

/**
 * @param {Scene} scene
 * @param {Outcome} outcome
 */
function title(scene, outcome) {
  const { who, name } = winners(scene, outcome === "win");
  return outcome === "draw" ? t("end.draw") : t(`end.win.${who}`, { name });
}

/**
 * Where a match stands, or who has won it.
 * @param {Company} company
 * @param {Match | null | undefined} match
 */
export function matchLine(company, match) {
  if (!match || stageOf(match) === "none") return "";
  const stage = stageOf(match);
  if (stage !== "won" && stage !== "lost") return t("end.match", match);
  const { who, name } = winners(company, stage === "won");
  const score = `${Math.max(match.win, match.loss)}–${Math.min(match.win, match.loss)}`;
  return t(`end.match.${who === "player" ? "one" : who}`, { name, score });
}

/**
 * @param {State} state
 * @param {State | null} before
 * @param {Source} source
 */
export function drawResult(state, before, source) {
  const { scene, reviewing } = state;
  const { tableau, seat, game, words = {} } = scene;
  byId("result").hidden = scene.phase !== "over";
  if (scene.phase !== "over" || scene.id !== before?.scene.id) stopCount();
  if (scene.phase !== "over") return;
  const points = [seat, nextSeat(scene)].map((member) => tableau.seats[member].points);
  const outcome = scene.outcome ?? outcomeOf(points[0]);
  const standing = words.standing ?? matchLine(scene, scene.match);
  setText("result-kicker", words.kicker ?? "");
  setText("result-title", words.title ?? title(scene, outcome));
  setText("result-score", words.score ?? `${Math.max(...points)}–${Math.min(...points)}`);
  setText("result-match", standing);
  setText("result-report", words.fine ?? "");
  setText("next-game", words.next ?? t("action.new"));
  setText("ask-review", t(reviewing ? "action.reviewing" : "action.review"));
  setEnabled(byId("ask-review"), !reviewing);
  byId("ask-review").hidden = !state.config.analysis || !(game || source.review);
  const matchGames = scene.match && isDecided(scene.match) ? (scene.match.games ?? []) : [];
  byId("review-match").hidden = !state.config.analysis || matchGames.length < 2;
  byId("save-result").hidden = !(game || source.save);
  byId("link-game").hidden = byId("link-deal").hidden = !game;
  byId("same-deal").hidden = !game || state.away;
  byId("send-now").hidden = !scene.unsent;
  byId("result-record").hidden = state.away || scene.position?.rules !== "briscola" || Boolean(scene.unsent);
  byId("offer").hidden = !scene.offer;
  if (scene.offer) setText("offer", t(`offer.${scene.offer.way}`, { level: t(`setting.level.${scene.offer.level}`) }));
  byId("result").dataset.outcome = scene.onlooker ? "" : outcome;
  if (before && (before.scene.phase !== "over" || before.scene.id !== scene.id)) {
    const announce = () => {
      byId("result-title").focus();
      say(`${scoreNews(scene)} ${standing}`);
    };
    if (before.scene.id !== scene.id) return announce();
    countPiles(scene, PACES[state.settings.pace].flight, () => {
      announce();
      sound(scene.onlooker ? "draw" : outcome);
    });
  }
}
