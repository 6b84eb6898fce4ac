/** The two lines that say what is happening. */

import * as rules from "../game/rules.js";
import { fullTrickOf, lastTrickOf } from "../game/tableau.js";
import { capitalised, isKey, percent, t, theCard } from "../lang/index.js";
import { byId, setText } from "./dom.js";
import { withPoints } from "./last-trick.js";
import { about, nameOf } from "./names.js";
import { openExchange } from "./table.js";

/** @import { Advice } from "../net/api.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { State } from "../state/store.js" */

/** Tricks that are played after the last draw. */
const CLOSING_TRICKS = 3;

/**
 * The last move in words, if it was an exchange.
 * @param {Scene} scene
 */
export function exchangeNews(scene) {
  if (!scene.position) return null;
  const { moves, movers, taken, faceUp } = scene.position;
  const last = moves.length - 1;
  if (last < 0 || !rules.isExchange(moves[last])) return null;
  return about(scene, movers[last], "exchanges", { given: theCard(faceUp), taken: theCard(taken[taken.length - 1]) });
}

/** @param {Advice} advice */
function hintLine({ best, why }) {
  if (why?.recommends === false) return t("hint.any");
  return rules.isExchange(best) ? t("hint.exchange") : t("hint.best", { card: theCard(best) });
}

/** @param {Advice} advice */
function hintNote({ why }) {
  const key = `why.${why?.code}`;
  if (!why || !isKey(key)) return t("hint.legend");
  return capitalised(t(key, { card: theCard(why.card), points: why.points, odds: percent(why.odds ?? 0) }));
}

/**
 * Whether the server is still compiling its engine, at a table that needs it.
 * @param {State} state
 */
const isStarting = ({ config, scene }) => !config.ready && scene.players.some(({ level }) => level);

/** @param {State} state */
export function mainLine(state) {
  const { scene, hint } = state;
  const { tableau, trouble, phase } = scene;
  if (isStarting(state) && phase !== "turn") return t("status.starting");
  if (trouble) return t(`trouble.${trouble.kind}`);
  if (hint && typeof hint === "object") return scene.words?.hint ?? hintLine(hint);
  if (scene.words?.status !== undefined) return scene.words.status;
  if (phase === "turn") return t(tableau.trick ? "status.answer" : "status.lead");
  const { mover } = tableau;
  if (exchangeNews(scene)) return t("status.exchange");
  if (mover !== null && mover !== scene.seat) {
    return t(scene.players[mover].level ? "status.thinking" : "status.waiting", { name: nameOf(scene, mover) });
  }
  const trick = lastTrickOf(tableau);
  if (!trick) return tableau.moves.length === 0 ? t("status.dealing") : "";
  return !tableau.trick || fullTrickOf(tableau) ? withPoints(about(scene, trick.winner, "takes"), trick, state) : "";
}

/**
 * What is worth knowing about the game as it stands, the most pressing first.
 * @param {Scene} scene
 */
function tableNote(scene) {
  const { position, tableau, phase } = scene;
  const { trick, mover } = tableau;
  if (mover === null) return "";
  const exchange = openExchange(scene);
  if (trick && trick.cards.length > 1) {
    return `${about(scene, trick.winner, "winning")}.${exchange ? ` ${t("note.exchange.short")}` : ""}`;
  }
  if (exchange) return t("note.exchange", { given: theCard(rules.cardOf(exchange)) });
  if (!position) return "";
  const seats = rules.seatsOf(position);
  const toPlay = rules.tricksIn(position.rules) - position.tricks.length;
  if (toPlay === CLOSING_TRICKS + 1 && phase === "turn")
    return t(seats === 2 ? "note.last_draw" : "note.last_draw.pairs");
  return toPlay === CLOSING_TRICKS ? about(scene, rules.lastDrawerOf(position), "drew_face_up") : "";
}

/** @param {State} state */
export function noteLine(state) {
  const { scene, hint, reviewing } = state;
  const { trouble } = scene;
  if (isStarting(state)) return t(scene.phase === "turn" ? "note.starting.turn" : "note.starting");
  if (trouble?.kind === "refused") return t("trouble.other_rules");
  if (trouble) return t(trouble.kind === "slow" ? "trouble.waiting" : "trouble.retrying", { seconds: trouble.seconds });
  if (reviewing) return t("action.reviewing");
  if (hint) return typeof hint === "string" ? t(`hint.${hint}`) : (scene.words?.hintNote ?? hintNote(hint));
  const news = openExchange(scene) ? null : exchangeNews(scene);
  return news ?? scene.words?.note ?? tableNote(scene);
}

/**
 * @param {State} state
 * @param {boolean} canRetry Whether the source can be made to try again at once.
 */
export function drawStatus(state, canRetry) {
  const trouble = isStarting(state) ? null : state.scene.trouble;
  setText("status-line", mainLine(state));
  setText("status-note", noteLine(state));
  byId("status").classList.toggle("trouble", Boolean(trouble));
  byId("invitation").hidden = !state.scene.words?.invites || Boolean(trouble || state.hint);
  byId("try-now").hidden = !canRetry || !trouble || trouble.kind === "slow";
}
