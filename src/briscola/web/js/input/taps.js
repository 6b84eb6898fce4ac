/**
 * A double tap is one tap, everywhere. When the first tap opens, closes or replaces what it hit, the second would land
 * on something that the player never saw, so it is dropped here, before any listener hears of it.
 */

const DOUBLE_TAP_MS = 450;
const SAME_SPOT_PX = 32;

/**
 * The control that a tap on this node works. A dialog counts as one, since a tap on its backdrop closes it.
 * @param {EventTarget | null} node
 */
const controlAt = (node) => (node instanceof Element ? node.closest("button, a, label, summary, dialog") : null);

export function setUpTaps() {
  /** @type {{ x: number, y: number, time: number, control: Element | null } | null} */
  let first = null;

  /** @param {MouseEvent} event */
  const isSecondTap = ({ clientX, clientY, timeStamp }) =>
    first !== null &&
    timeStamp - first.time < DOUBLE_TAP_MS &&
    Math.hypot(clientX - first.x, clientY - first.y) < SAME_SPOT_PX &&
    controlAt(document.elementFromPoint(first.x, first.y)) !== first.control;

  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const byPointer = event.isTrusted && event.detail > 0;
    if (!byPointer) return;
    if (isSecondTap(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      first = { x: event.clientX, y: event.clientY, time: event.timeStamp, control: controlAt(event.target) };
    }
  };
  addEventListener("click", onClick, { capture: true });
}
