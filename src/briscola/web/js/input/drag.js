/** A card of the hand can be dragged or flicked to the table. Let go anywhere else, it goes back. */

import { byId } from "../view/dom.js";
import { centreOf, slideBack } from "../view/motion.js";

/** A finger that moves less than this is tapping. */
const TAP_PX = 10;
/** A flicked card is taken to travel on for this long. */
const GLIDE_MS = 120;
/** A card is played once it would get this share of the way to its place in the trick. */
const FAR_ENOUGH = 0.45;

/**
 * @param {HTMLElement} place
 * @param {{ x: number, y: number }} moved
 */
function reachesTrick(place, moved) {
  const [from, to] = [centreOf(place), centreOf(byId("you-played"))];
  const way = { x: to.x - from.x, y: to.y - from.y };
  const { left, right, top, bottom } = byId("hand").getBoundingClientRect();
  const [x, y] = [from.x + moved.x, from.y + moved.y];
  const leftTheHand = x < left || x > right || y < top || y > bottom;
  return leftTheHand && moved.x * way.x + moved.y * way.y > FAR_ENOUGH * (way.x ** 2 + way.y ** 2);
}

/**
 * @param {HTMLElement} place
 * @param {HTMLElement} card
 * @param {PointerEvent} press
 */
function drag(place, card, press) {
  const listening = new AbortController();
  let dragging = false;
  /** The pointer's latest moves, which give its speed. */
  let trail = [press];

  /** @param {PointerEvent} event */
  function follow(event) {
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    trail = [...trail.filter(({ timeStamp }) => event.timeStamp - timeStamp < GLIDE_MS), event];
    dragging ||= Math.hypot(x, y) > TAP_PX;
    if (!dragging || card.parentElement !== place) return;
    place.classList.add("dragged");
    card.style.translate = `${x}px ${y}px`;
  }

  /** @param {PointerEvent} event */
  function letGo(event) {
    listening.abort();
    if (!dragging) return;
    const earlier = trail.find(({ timeStamp }) => event.timeStamp - timeStamp < GLIDE_MS) ?? event;
    const glide = GLIDE_MS / Math.max(event.timeStamp - earlier.timeStamp, 1);
    const moved = {
      x: event.clientX - press.clientX + glide * (event.clientX - earlier.clientX),
      y: event.clientY - press.clientY + glide * (event.clientY - earlier.clientY),
    };
    const slipped = Math.hypot(moved.x, moved.y) < 2.5 * TAP_PX; // a tap by an unsteady finger
    const held = event.type === "pointerup" && card.parentElement === place;
    if (held && (slipped || reachesTrick(place, moved))) place.click();
    if (card.parentElement === place) slideBack(card);
    place.classList.remove("dragged");
    dropNextClick();
  }

  /** @param {(event: PointerEvent) => void} listener */
  const ours = (listener) => (/** @type {PointerEvent} */ event) =>
    event.pointerId === press.pointerId && listener(event);
  addEventListener("pointermove", ours(follow), listening);
  addEventListener("pointerup", ours(letGo), listening);
  addEventListener("pointercancel", ours(letGo), listening);
}

/** A browser may end a drag with a click. */
function dropNextClick() {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("click", (event) => event.detail > 0 && event.stopImmediatePropagation(), options);
  addEventListener("pointerdown", () => listening.abort(), options);
}

export function setUpDrag() {
  byId("hand").addEventListener("pointerdown", (event) => {
    const place = event.target instanceof Element && event.target.closest(".place[aria-disabled=false]");
    const card = place instanceof HTMLElement && place.querySelector(".card");
    if (card instanceof HTMLElement && event.isPrimary && event.button === 0) {
      drag(/** @type {HTMLElement} */ (place), card, event);
    }
  });
}
