/** The end of a game: each side's scoring cards are turned up from its pile and added up, before the result shows. */

import { DECK, pointsOf } from "../game/cards.js";
import { t } from "../lang/index.js";
import { cardPicture } from "./card.js";
import { byId, fill, html, withVariables } from "./dom.js";
import { flyFrom, isMotionReduced } from "./motion.js";
import { nextSeat, sideName } from "./names.js";
import { pileOf } from "./ring.js";
import { sound } from "./sound.js";

/** @import { Scene } from "../state/scene.js" */

/** From one card to the next, and from the last card to the result, as shares of a card's flight. */
const STEP = 0.42;
const REST = 2.2;
const SKIPS = ["click", "keydown"];

/** @type {(() => void) | null} Takes the count that is running off the table. */
let stop = null;

/**
 * One side's row, and for each of its scoring cards a step that brings it there.
 * @param {Scene} scene
 * @param {"ours" | "theirs"} side
 * @param {number} flight
 */
function rowOf(scene, side, flight) {
  const { seats, tricks } = scene.tableau;
  const won = tricks
    .filter(({ winner }) => seats[winner].side === side)
    .flatMap(({ cards, winner }) => cards.filter(pointsOf).map((card) => ({ card, winner })));
  const name =
    scene.tableau.scoring === "seats"
      ? t(`side.${side}`)
      : sideName(scene, side === "ours" ? scene.seat : nextSeat(scene));
  const [total, cards] = [html("b", {}, "0"), withVariables(html("div", { class: "zone" }), { count: won.length })];
  const steps = won.map(({ card, winner }) => () => {
    flyFrom(cards.appendChild(cardPicture(card)), pileOf(scene, winner), flight);
    total.textContent = String(Number(total.textContent) + pointsOf(card));
  });
  return { row: html("div", { "data-side": side }, html("p", {}, html("span", {}, name), total), cards), steps };
}

export function stopCount() {
  stop?.();
}

/**
 * Counts the piles of a game that was played to its end. A tap or a key skips that, and so does reduced motion.
 * @param {Scene} scene
 * @param {number} flight A card's, in milliseconds.
 * @param {() => void} onResult Called when the result shows, unless `stopCount` comes first.
 */
export function countPiles(scene, flight, onResult) {
  stopCount();
  const taken = scene.tableau.tricks.flatMap(({ cards }) => cards);
  if (isMotionReduced() || !DECK.every((card) => taken.includes(card))) return onResult();
  const sides = [rowOf(scene, "theirs", flight), rowOf(scene, "ours", flight)];
  const board = byId("counting");
  let timer = 0;

  function finish() {
    stopCount();
    onResult();
  }

  function step() {
    const due = sides.flatMap(({ steps }) => steps.splice(0, 1));
    for (const bring of due) bring();
    if (due.length > 0) sound("count");
    timer = due.length > 0 ? setTimeout(step, flight * STEP) : setTimeout(finish, flight * REST);
  }

  stop = () => {
    stop = null;
    clearTimeout(timer);
    for (const event of SKIPS) removeEventListener(event, finish, { capture: true });
    fill(board);
    byId("table").classList.remove("counts");
  };
  for (const event of SKIPS) addEventListener(event, finish, { capture: true });
  fill(board, ...sides.map(({ row }) => row));
  byId("table").classList.add("counts");
  step();
}
