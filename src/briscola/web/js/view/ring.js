/** The ring of seats: the elements that each seat of a scene is drawn in, made for as many as it has. */

import { byId, fill, html, withVariables } from "./dom.js";
import { spotOf } from "./names.js";

/** @import { Company, Scene } from "../state/scene.js" */
/**
 * @typedef {object} SeatElements
 * @property {HTMLElement} hand
 * @property {HTMLElement} played Its place in the trick.
 * @property {HTMLElement} pile Where its tricks go, when the points go by seat.
 * @property {HTMLElement} [box] Round its tag and its hand. The bottom seat has none, and has a plate for a tag.
 */

/** @type {Map<string, SeatElements>} By spot. */
let ring = new Map();

/**
 * @param {string} spot
 * @returns {SeatElements}
 */
function addSeat(spot) {
  const played = html("div", { id: `${spot}-played`, class: "place", role: "group", "data-spot": spot });
  byId("trick").append(played);
  if (spot === "you") return { hand: byId("hand"), played, pile: byId("you-pile") };
  const hand = html("section", { id: `${spot}-hand`, class: "zone hand" });
  const pile = html("div", { class: "zone pile", "aria-hidden": "true" }, html("div", { class: "place" }));
  const takings = html("div", { class: "takings" }, pile, html("b", { id: `${spot}-score` }));
  const tag = html("div", { id: `${spot}-tag`, class: "tag" }, html("strong"), html("span"), takings);
  const box = html("div", { id: `${spot}-seat`, class: "seat" }, tag, hand);
  // Anticlockwise is up the right edge, leftwards along the top, and down the left edge.
  if (spot.startsWith("top")) byId("top-edge").prepend(box);
  else if (spot.endsWith("right")) byId("right-edge").prepend(box);
  else byId("left-edge").append(box);
  return { hand, played, pile, box };
}

/**
 * Each seat's elements, by seat. They are made afresh when the number of seats changes.
 * @param {Company} company
 */
export function ringOf(company) {
  const { players } = company;
  if (ring.size !== players.length) {
    for (const id of ["trick", "right-edge", "top-edge", "left-edge"]) fill(byId(id));
    const spots = players.map((_, seat) => spotOf({ seat: 0, players }, seat));
    ring = new Map(spots.map((spot) => [spot, addSeat(spot)]));
    withVariables(byId("table"), { seats: players.length });
  }
  return players.map((_, seat) => /** @type {SeatElements} */ (ring.get(spotOf(company, seat))));
}

/** @param {HTMLElement} zone */
export const placesOf = (zone) => /** @type {HTMLElement[]} */ ([...zone.children]);

/**
 * The place where a seat's tricks lie.
 * @param {Scene} scene
 * @param {number} seat
 */
export function pileOf(scene, seat) {
  const { scoring, seats } = scene.tableau;
  const ofSide = seats[seat].side === "ours" ? "you-pile" : "their-pile";
  return placesOf(scoring === "seats" ? ringOf(scene)[seat].pile : byId(ofSide))[0];
}

/** The buttons on which the bottom seat's cards lie. */
export const handPlaces = () => placesOf(byId("hand"));

/**
 * Gives a hand at least so many places.
 * @param {HTMLElement} hand
 * @param {number} count
 */
export function widenHand(hand, count) {
  for (let number = hand.childElementCount + 1; number <= count; number++) {
    const button = { class: "place", type: "button", "aria-keyshortcuts": number };
    hand.append(hand.id === "hand" ? html("button", button) : html("div", { class: "place" }));
  }
  withVariables(hand, { count }).classList.toggle("fan", count > 4);
}

/**
 * Takes away a hand's spare places, once their cards have left.
 * @param {HTMLElement} hand
 * @param {number} count
 */
export function trimHand(hand, count) {
  for (const place of placesOf(hand).slice(count)) place.remove();
}
