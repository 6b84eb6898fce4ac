/** The panel in the middle of the table until a card is called: the ladder of bids, and then the four calls. */

import { t } from "../../lang/chiamata/index.js";
import { capitalised, cornerIndex } from "../../lang/index.js";
import { cardPicture } from "../../view/card.js";
import { dialog, isDialogOpen } from "../../view/dialogs.js";
import { byId, fill, html, onPress, setEnabled } from "../../view/dom.js";
import { handPlaces, ringOf } from "../../view/ring.js";
import * as rules from "../rules.js";
import { PASS, POINT_BIDS, RANK_BIDS } from "../rules.js";
import { doing, signed } from "../words.js";

/** @import { Move } from "../../game/rules.js" */
/** @import { Session } from "../../state/session.js" */
/** @import { State } from "../../state/store.js" */
/** @import { Public } from "../rules.js" */

/** The bids of points that the ladder offers, after the next two up. The others are a second tap away. */
const ROUND_BIDS = [65, 68, 71, 76, 81, 86, 91, 101, 111, 120].map((points) => `bid:${points}`);
/** @type {Partial<Record<string, number>>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

/** @param {string} id */
const buttonsIn = (id) => [...byId(id).querySelectorAll("button")];

/**
 * The ten ranks, until the two has been bid, and then points.
 * @param {Public} game
 */
function ladderOf(game) {
  const higher = rules.higherBids(game);
  if (higher.some((bid) => RANK_BIDS.includes(bid))) return RANK_BIDS;
  return higher.filter((bid, order) => order < 2 || ROUND_BIDS.includes(bid)).slice(0, RANK_BIDS.length);
}

/**
 * Makes a button stand for a move, with what the hint says of it.
 * @param {HTMLElement} button
 * @param {Move | undefined} move
 * @param {State} state
 * @param {(move: Move) => [Node | string, string]} faceOf What it shows, and a few words under that.
 */
function drawChoice(button, move, { scene, hint }, faceOf) {
  button.hidden = !move;
  if (!move) return;
  const advice = typeof hint === "object" ? hint : null;
  const points = advice?.cards.find(({ card }) => card === move)?.points;
  const [face, words] = faceOf(move);
  const [best, worth] = [advice?.best === move, points === undefined ? "" : signed(points, 2)];
  const small = worth ? html("small", { class: "worth" }, best && "★", worth) : words && html("small", {}, words);
  const label = [capitalised(doing(move)), !RANK_BIDS.includes(move) && words, worth && t("five.worth", { worth })];
  // A button that is redrawn under the finger may lose its tap.
  const drawn = `${label} ${best} ${typeof face === "string" && face}`;
  if (button.dataset.drawn !== drawn) fill(button, html("b", {}, face), small || null);
  Object.assign(button.dataset, { move, drawn });
  button.setAttribute("aria-label", label.filter(Boolean).join(". "));
  button.classList.toggle("advised", best);
  button.classList.toggle("standing", scene.chiamata?.game.bid === move);
  setEnabled(button, scene.tableau.legal.includes(move));
}

/**
 * @param {Move} bid
 * @returns {[string, string]}
 */
function bidFace(bid) {
  const [rank, stake] = [rules.rankBid(bid), rules.stakeOf(bid)];
  if (POINT_BIDS.includes(bid)) return [rules.named(bid), stake > 1 ? `×${stake}` : ""];
  return [cornerIndex(rank), t(`rank.${rank}`)];
}

/**
 * @param {State} state
 * @param {Public} game
 */
function drawBids(state, game) {
  const { scene, hint } = state;
  const ladder = ladderOf(game);
  for (const [rung, button] of buttonsIn("five-ladder").entries()) drawChoice(button, ladder[rung], state, bidFace);
  drawChoice(byId("five-pass"), PASS, state, () => [t("five.pass"), ""]);
  const best = typeof hint === "object" ? hint?.best : undefined;
  setEnabled(byId("five-more"), scene.phase === "turn");
  byId("five-more").classList.toggle("advised", Boolean(best && POINT_BIDS.includes(best) && !ladder.includes(best)));
  if (scene.phase !== "turn") return dialog("five-points").close();
  for (const [order, button] of buttonsIn("five-point-bids").entries()) {
    const bid = POINT_BIDS[order];
    drawChoice(button, scene.tableau.legal.includes(bid) ? bid : undefined, state, bidFace);
  }
}

/** @param {State} state */
function drawCalls(state) {
  const { tableau, seat } = state.scene;
  /** @type {(call: Move) => [Node, string]} */
  const faceOf = (call) => {
    const card = rules.named(call);
    return [cardPicture(card), tableau.seats[seat].hand.includes(card) ? t("five.call.own") : ""];
  };
  for (const [suit, button] of buttonsIn("five-calls").entries())
    drawChoice(button, tableau.legal[suit], state, faceOf);
}

/**
 * @param {State} state
 * @param {State | null} before
 */
export function drawAuction(state, before) {
  const { scene } = state;
  const [game, panel] = [scene.chiamata?.game, byId("five-auction")];
  const hadFocus = panel.contains(document.activeElement);
  const [bidding, calling] = [game?.phase === "auction", game?.phase === "call" && scene.phase === "turn"];
  panel.hidden = !bidding && !calling;
  byId("five-bids").hidden = !bidding;
  byId("five-calls").hidden = !calling;
  if (game && bidding) drawBids(state, game);
  else dialog("five-points").close();
  if (calling) drawCalls(state);
  ringOf(scene).forEach(({ box = byId("you-plate") }, seat) => {
    box.classList.toggle("passed", Boolean(game && !game.called && game.passed.includes(seat)));
    box.classList.toggle("highest", Boolean(game && !game.called && game.caller === seat));
  });
  const turnBegins = scene.phase === "turn" && before?.scene.phase !== "turn";
  if (panel.hidden && hadFocus) handPlaces()[0]?.focus();
  else if (!panel.hidden && turnBegins && !isDialogOpen()) panel.focus();
}

/**
 * Moves the focus to the next move that may be made, going round at the ends.
 * @param {number} step
 */
function focusChoice(step) {
  const open = buttonsIn("five-auction").filter((button) =>
    button.matches("[aria-disabled=false]:not([hidden] *, [hidden])"),
  );
  const from = open.findIndex((button) => button.matches(":focus"));
  open.at(from < 0 ? Math.min(step, 0) : (from + step) % open.length)?.focus();
}

/** @param {Session} session */
export function setUpAuction(session) {
  /** @param {HTMLElement} button */
  const playing = (button) => onPress(button, () => session.play(button.dataset.move));
  /** @param {number} length */
  const buttons = (length) => Array.from({ length }, () => playing(html("button", { type: "button" })));
  fill(byId("five-ladder"), ...buttons(RANK_BIDS.length));
  fill(byId("five-point-bids"), ...buttons(POINT_BIDS.length));
  fill(byId("five-calls"), ...buttons(4));
  playing(byId("five-pass"));
  onPress(byId("five-more"), () => dialog("five-points").showModal());
  // Before the table's own keys, whose arrows would go to the hand.
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const { key, repeat, altKey, ctrlKey, metaKey } = event;
    if (byId("five-auction").hidden || byId("table").hidden || isDialogOpen() || altKey || ctrlKey || metaKey) return;
    const step = STEPS[key];
    if (key.toLowerCase() === "p" && !repeat) session.play(PASS);
    if (!step) return;
    focusChoice(step);
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("keydown", onKey, { capture: true });
}
