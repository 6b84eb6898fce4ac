/**
 * Cards in motion. The table only says where each card lies now; a card that lay elsewhere before flies over, and
 * one that showed its other side turns.
 */

import { cardLabel, cardPicture, cardSide } from "./card.js";

/** @import { Card } from "../game/cards.js" */
/** @typedef {{ card: Card, place: HTMLElement, faceUp: boolean }} Placement */
/** @typedef {{ x: number, y: number, width: number, angle: number }} Pose */

const EASING = "cubic-bezier(0.3, 0.1, 0.2, 1)";
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Map<Card, HTMLElement>} */
const elements = new Map();

/**
 * @param {HTMLElement} element
 * @returns {Pose}
 */
function poseOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const { rotate, scale } = getComputedStyle(element);
  return {
    x: x + width / 2,
    y: y + height / 2,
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
  if (from.width === 0 || to.width === 0) return;
  const translate = `${from.x - to.x}px ${from.y - to.y}px`;
  const start = { offset: 0, translate, scale: from.width / to.width, rotate: `${from.angle}deg` };
  element.animate([start], { duration, easing: EASING });
  element.closest(".zone")?.animate({ zIndex: [5, 5] }, duration);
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
  side.animate({ scale: ["0 1", "0 1", "1 1"] }, duration * 0.7);
  const leaving = old.animate({ scale: ["1 1", "0 1", "0 1"] }, { duration: duration * 0.7, fill: "forwards" });
  leaving.onfinish = () => old.remove();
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
  const duration = reducedMotion.matches ? 0 : milliseconds;
  for (const [card, element] of elements) {
    if (placements.some((placement) => placement.card === card)) continue;
    element.remove();
    elements.delete(card);
  }
  for (const { card, place, faceUp } of placements) {
    const element = elements.get(card) ?? cardPicture(null);
    elements.set(card, element);
    if (element.parentElement !== place) {
      const from = duration > 0 ? poseOf(element.isConnected ? element : source) : null;
      place.append(element);
      if (from) fly(element, from, duration);
    }
    if (faceUp !== (element.dataset.card === card)) turn(element, faceUp ? card : null, duration);
  }
}
