/** What stands round the cards: the sides' plates, the seats' tags, the bar and the tools. */

import { lastTrickOf } from "../game/tableau.js";
import { t } from "../lang/index.js";
import { canHint } from "../state/analyst.js";
import { gamesIn, NO_GAMES } from "../state/match.js";
import { isRetry } from "../state/store.js";
import { byId, fill, html, setEnabled, setLabel, setText } from "./dom.js";
import { nameOf, nextSeat, sideName, spotOf } from "./names.js";
import { ringOf } from "./ring.js";

/** @import { Scene, Source } from "../state/scene.js" */
/** @import { State } from "../state/store.js" */

/**
 * Two seats face each other, pairs sit in a cross, and seats that each keep their own points sit in the round.
 * @param {Scene} scene
 */
function layoutOf({ tableau }) {
  if (tableau.scoring === "seats") return "round";
  return tableau.seats.length === 2 ? "facing" : "cross";
}

/**
 * The side whose colour a seat has. Two seats need no colours to be told apart.
 * @param {Scene} scene
 * @param {number} seat
 */
const colourOf = ({ tableau: { seats } }, seat) => (seats.length === 2 ? "" : (seats[seat].side ?? "unknown"));

/**
 * @param {State} state
 * @param {string} id
 * @param {number} seat
 */
function drawPoints({ scene, settings }, id, seat) {
  const { points } = scene.tableau.seats[seat];
  const shown = settings.score === "show" || scene.phase === "over";
  fill(
    byId(id),
    html("span", { "aria-hidden": "true" }, shown ? String(points) : "–"),
    html("span", { class: "unseen" }, shown ? t("points", { points }) : t("score.hidden")),
  );
}

/**
 * A side's name, points and games won, or the bottom seat's own.
 * @param {State} state
 * @param {"you" | "their"} plate
 * @param {number} seat One of the side's.
 */
function drawPlate(state, plate, seat) {
  const { scene } = state;
  const { tableau, players, match } = scene;
  const ownPlate = players.length === 2 || plate === "you";
  setText(`${plate}-name`, tableau.scoring === "sides" ? sideName(scene, seat) : nameOf(scene, seat));
  setText(`${plate}-note`, (ownPlate && players[seat].note) || "");
  drawPoints(state, `${plate}-score`, seat);
  byId(`${plate}-plate`).classList.toggle("to-move", ownPlate && tableau.mover === seat);
  byId(`${plate}-plate`).dataset.side = colourOf(scene, seat);

  const wins = byId(`${plate}-wins`);
  wins.hidden = !match || match.target === 1;
  if (!match) return;
  const [count, { target }] = [plate === "you" ? match.win : match.loss, match];
  wins.setAttribute("aria-label", t("match.wins", { count, target }));
  fill(wins, ...Array.from({ length: target }, (_, game) => html("span", { class: game < count ? "won" : "" })));
}

/**
 * Another seat's name, what it is to the player, and its points if it keeps its own.
 * @param {State} state
 * @param {number} seat
 */
function drawTag(state, seat) {
  const { scene } = state;
  const { seats, scoring, mover } = scene.tableau;
  const [spot, name, { side }] = [spotOf(scene, seat), nameOf(scene, seat), seats[seat]];
  const role = side && !scene.onlooker ? t(side === "ours" ? "seat.partner" : "seat.opponent") : "";
  const tag = byId(`${spot}-tag`);
  tag.children[0].textContent = name;
  tag.children[1].textContent = scene.players[seat].note || role;
  tag.classList.toggle("to-move", mover === seat);
  if (scoring === "seats") drawPoints(state, `${spot}-score`, seat);
  else fill(byId(`${spot}-score`));
  byId(`${spot}-hand`).setAttribute("aria-label", t("hand.other", { name }));
}

/** @param {State} state */
function drawBar({ scene: { tally = NO_GAMES }, screen, away }) {
  const figures = html("span", { "aria-hidden": "true" }, html("small", {}, t("tally.title")), t("tally.short", tally));
  fill(byId("tally"), figures, html("span", { class: "unseen" }, t("tally.long", tally)));
  byId("tally").title = t("tally.long", tally);
  byId("tally").hidden = gamesIn(tally) === 0;
  byId("to-review").hidden = !isRetry(screen);
  setLabel(byId("new-game"), t(away ? "action.home" : "action.new"));
  byId("new-game-icon").setAttribute("href", away ? "#icon-leave" : "#icon-new");
}

/**
 * @param {State} state
 * @param {Source} source
 */
function drawTools(state, source) {
  const { scene, config, showHand } = state;
  byId("hint").hidden = !config.analysis || !scene.hints;
  setEnabled(byId("hint"), canHint(state));
  setEnabled(byId("open-last"), lastTrickOf(scene.tableau) !== undefined);
  byId("show-hand").hidden = !source.onShowHand;
  byId("show-hand").setAttribute("aria-pressed", String(showHand));
}

/**
 * @param {State} state
 * @param {Source} source
 */
export function drawSeats(state, source) {
  const { scene } = state;
  const { seat, players, tableau, phase, kind, layout = layoutOf(scene) } = scene;
  const opponent = tableau.scoring === "sides" ? nextSeat(scene) : null;
  const level = opponent !== null && players[opponent].level;
  Object.assign(byId("table").dataset, { phase, layout, seats: players.length, source: kind });
  ringOf(scene).forEach(({ box, played }, other) => {
    played.dataset.side = colourOf(scene, other);
    if (!box) return;
    box.dataset.side = played.dataset.side;
    drawTag(state, other);
  });
  drawPlate(state, "you", seat);
  byId("their-plate").hidden = byId("their-pile").hidden = opponent === null;
  if (opponent !== null) drawPlate(state, "their", opponent);
  byId("hand").setAttribute(
    "aria-label",
    scene.onlooker ? t("hand.other", { name: nameOf(scene, seat) }) : t("hand.you"),
  );
  byId("level").hidden = !level || scene.kind !== "dealer";
  setText("level", level ? t(`setting.level.${level}`) : "");
  drawBar(state);
  drawTools(state, source);
}
