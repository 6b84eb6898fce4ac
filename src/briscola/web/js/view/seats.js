/** What stands round the cards: the sides' plates, the seats' tags, the bar and the tools. */

import { due, moverOf, partnerOf, scoreOf } from "../game/rules.js";
import { t } from "../lang/index.js";
import { canHint } from "../state/analyst.js";
import { gamesIn } from "../state/match.js";
import { isRetry } from "../state/store.js";
import { byId, fill, html, setEnabled, setLabel, setText } from "./dom.js";
import { lastTrickOf } from "./last-trick.js";
import { nameOf, sideName, spotOf } from "./names.js";

/** @import { Scene } from "../state/scene.js" */
/** @import { State } from "../state/store.js" */

/**
 * @param {Scene} scene
 * @param {number} seat
 */
const isToMove = ({ position }, seat) => due(position) === "play" && moverOf(position) === seat;

/**
 * A side's name, points and games won.
 * @param {State} state
 * @param {"you" | "their"} plate
 * @param {number} seat One of the side's.
 */
function drawPlate({ scene, settings }, plate, seat) {
  const { position, players, phase, match } = scene;
  const points = scoreOf(position, seat);
  const shown = settings.score === "show" || phase === "over";
  const ownPlate = players.length === 2 || plate === "you";
  setText(`${plate}-name`, sideName(scene, seat));
  setText(`${plate}-note`, (ownPlate && players[seat].note) || "");
  fill(
    byId(`${plate}-score`),
    html("span", { "aria-hidden": "true" }, shown ? String(points) : "–"),
    html("span", { class: "unseen" }, shown ? t("points", { points }) : t("score.hidden")),
  );
  byId(`${plate}-plate`).classList.toggle("to-move", ownPlate && isToMove(scene, seat));

  const wins = byId(`${plate}-wins`);
  wins.hidden = !match || match.target === 1;
  if (!match) return;
  const [count, { target }] = [plate === "you" ? match.win : match.loss, match];
  wins.setAttribute("aria-label", t("match.wins", { count, target }));
  fill(wins, ...Array.from({ length: target }, (_, game) => html("span", { class: game < count ? "won" : "" })));
}

/**
 * Another seat's name, and what it is to the player.
 * @param {Scene} scene
 * @param {number} seat
 */
function drawTag(scene, seat) {
  const [spot, name] = [spotOf(scene, seat), nameOf(scene, seat)];
  const role = seat === partnerOf(scene.position, scene.seat) ? t("seat.partner") : t("seat.opponent");
  const note = scene.players[seat].note || (scene.onlooker ? "" : role);
  fill(byId(`${spot}-tag`), html("strong", {}, name), html("span", {}, note));
  byId(`${spot}-tag`).classList.toggle("to-move", isToMove(scene, seat));
  byId(`${spot}-hand`).setAttribute("aria-label", t("hand.other", { name }));
}

/** @param {State} state */
function drawBar({ tally, screen, away }) {
  const figures = html("span", { "aria-hidden": "true" }, html("small", {}, t("tally.title")), t("tally.short", tally));
  fill(byId("tally"), figures, html("span", { class: "unseen" }, t("tally.long", tally)));
  byId("tally").title = t("tally.long", tally);
  byId("tally").hidden = gamesIn(tally) === 0 || isRetry(screen) || away;
  byId("to-review").hidden = !isRetry(screen);
  setLabel(byId("new-game"), t(away ? "action.home" : "action.new"));
  byId("new-game-icon").setAttribute("href", away ? "#icon-leave" : "#icon-new");
}

/** @param {State} state */
function drawTools(state) {
  const { scene, config, showHand } = state;
  byId("hint").hidden = !config.analysis || !scene.hints;
  setEnabled(byId("hint"), canHint(state));
  setEnabled(byId("open-last"), lastTrickOf(scene.position) !== undefined);
  byId("show-hand").hidden = scene.kind !== "dealer";
  byId("show-hand").setAttribute("aria-pressed", String(showHand));
}

/** @param {State} state */
export function drawSeats(state) {
  const { scene } = state;
  const { seat, players } = scene;
  const opponent = (seat + 1) % players.length;
  const { level } = players[opponent];
  Object.assign(byId("table").dataset, { phase: scene.phase, seats: players.length, source: scene.kind });
  drawPlate(state, "you", seat);
  drawPlate(state, "their", opponent);
  for (const other of players.keys()) if (other !== seat) drawTag(scene, other);
  byId("hand").setAttribute(
    "aria-label",
    scene.onlooker ? t("hand.other", { name: nameOf(scene, seat) }) : t("hand.you"),
  );
  byId("level").hidden = !level || scene.kind !== "dealer";
  setText("level", level ? t(`setting.level.${level}`) : "");
  drawBar(state);
  drawTools(state);
}
