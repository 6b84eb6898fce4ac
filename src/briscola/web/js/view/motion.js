/**
 * Cards in motion. The table only says where each card lies now; a card that lay elsewhere before flies over, and
 * one that showed its other side turns.
 */

import { cardLabel, cardPicture, cardSide } from "./card.js";

/** @import { Card } from "../game/cards.js" */
/**
 * @typedef {object} Placement
 * @property {string} key The card, or for one that isn't known, its place in a hand.
 * @property {HTMLElement} place
 * @property {Card | null} face Null to show its back.
 */
/** @typedef {{ x: number, y: number, width: number, angle: number }} Pose */

const EASING = "cubic-bezier(0.3, 0.1, 0.2, 1)";
const SLIDE_BACK_MS = 220;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const isMotionReduced = () => reducedMotion.matches;

/** @type {Map<string, HTMLElement>} */
const elements = new Map();

/** @param {Element} element */
export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {HTMLElement} element
 * @returns {Pose}
 */
function poseOf(element) {
  const { rotate, scale } = getComputedStyle(element);
  return {
    ...centreOf(element),
    width: element.offsetWidth * (Number.parseFloat(scale) || 1),
    angle: Number.parseFloat(rotate) || 0,
  };
}

/**
 * @param {HTMLElement} element
 * @param {Pose} from
 * @param {number} duration
 */
function fly(element, from, duration) {
  for (const animation of element.getAnimations()) animation.cancel();
  const to = poseOf(element);
  if (!element.classList.toggle("flying", from.width > 0 && to.width > 0)) return;
  const translate = `${from.x - to.x}px ${from.y - to.y}px`;
  const start = { offset: 0, translate, scale: from.width / to.width, rotate: `${from.angle}deg` };
  const flight = element.animate([start], { duration, easing: EASING });
  flight.onfinish = () => {
    element.classList.remove("flying");
    flight.cancel(); // or Chromium would run this card's next flight on the page's own thread
  };
}

/**
 * Flies a card to where it lies, from the place of another element.
 * @param {HTMLElement} element
 * @param {HTMLElement} source
 * @param {number} duration
 */
export const flyFrom = (element, source, duration) => fly(element, poseOf(source), duration);

/**
 * Returns a dragged card to its place.
 * @param {HTMLElement} element
 */
export function slideBack(element) {
  const from = poseOf(element);
  element.style.translate = "";
  if (!isMotionReduced()) fly(element, from, SLIDE_BACK_MS);
}

/**
 * The old side narrows to an edge, and the new one widens from it.
 * @param {HTMLElement} element
 * @param {Card | null} card
 * @param {number} duration
 */
function turn(element, card, duration) {
  const [old, side] = [element.lastElementChild, cardSide(card)];
  element.dataset.card = card ?? "";
  element.setAttribute("aria-label", cardLabel(card));
  if (duration === 0 || !old) return element.replaceChildren(side);
  element.replaceChildren(old, side);
  // Browsers animate an SVG's `transform` off the main thread, but not its `scale`.
  const [edge, whole] = ["scaleX(0)", "scaleX(1)"];
  side.animate({ transform: [edge, edge, whole] }, duration * 0.7);
  const leaving = old.animate({ transform: [whole, edge, edge] }, { duration: duration * 0.7, fill: "forwards" });
  leaving.onfinish = () => old.remove();
}

/**
 * A card changes its key when it is revealed or hidden. This takes from the elements that have just lost their keys
 * the one that it was: the one in the same place, or else the one that has moved.
 * @param {HTMLElement[]} unclaimed
 * @param {HTMLElement} place
 */
function claim(unclaimed, place) {
  const samePlace = unclaimed.findIndex((element) => element.parentElement === place);
  return unclaimed.splice(Math.max(samePlace, 0), 1).at(0);
}

/** Takes every card off the table. */
export function clearCards() {
  for (const element of elements.values()) element.remove();
  elements.clear();
}

/**
 * Makes the table show these cards and no others.
 * @param {Placement[]} placements
 * @param {HTMLElement} source Where a card that is new to the table comes from.
 * @param {number} milliseconds A flight's length; 0 for no motion.
 */
export function layCards(placements, source, milliseconds) {
  const duration = isMotionReduced() ? 0 : milliseconds;
  const spare = [...elements].filter(([key]) => !placements.some((placement) => placement.key === key));
  for (const [key] of spare) elements.delete(key);
  const unclaimed = spare.map(([, element]) => element);
  // To measure after a change costs a layout. So all are measured first, and fly once the whole page is drawn.
  const cards = placements.map(({ key, place, face }) => {
    const element = elements.get(key) ?? claim(unclaimed, place) ?? cardPicture(null);
    const moves = element.parentElement !== place;
    elements.set(key, element);
    return { element, place, face, from: moves && duration > 0 && poseOf(element.isConnected ? element : source) };
  });
  for (const { element, place, face, from } of cards) {
    if (element.parentElement !== place) {
      element.style.translate = ""; // it may have been dragged
      place.append(element);
    }
    if (element.dataset.card !== (face ?? "")) turn(element, face, duration);
    if (from) queueMicrotask(() => fly(element, from, duration));
  }
  for (const element of unclaimed) element.remove();
}
