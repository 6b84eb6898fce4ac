/** What comes up over the table: reactions, and the questions that a table asks of those present. */

import { t } from "../../lang/friends/index.js";
import { byId, html } from "../../view/dom.js";
import { awaited, explain, personName } from "../scenes.js";
import { button } from "./parts.js";

/** @import { Seat } from "../seat.js" */
/** @import { TableState } from "../api.js" */

/**
 * @typedef {object} Notice
 * @property {string} id While this stays the same, so does its element.
 * @property {string} text
 * @property {() => HTMLElement[]} [buttons]
 */

const PASSING_MS = 4500;

/** @type {WeakMap<Seat, Map<unknown, number>>} When each reaction and failure stops being shown. */
const deadlines = new WeakMap();

/**
 * Reactions and failures, each for a few seconds. Those from before this page sat down aren't shown.
 * @param {Seat} seat
 * @param {TableState} table
 * @param {() => void} redraw
 * @returns {Notice[]}
 */
function passing(seat, table, redraw) {
  const known = deadlines.get(seat);
  const ends = known ?? new Map();
  deadlines.set(seat, ends);
  /** @param {unknown} event */
  const isFresh = (event) => {
    if (!ends.has(event)) {
      ends.set(event, known ? Date.now() + PASSING_MS : 0);
      setTimeout(redraw, PASSING_MS + 50);
    }
    return ends.get(event) > Date.now();
  };
  const notices = table.players.flatMap((chair) => {
    const id = `reaction ${chair.place} ${chair.reaction?.id}`;
    if (!chair.reaction || !isFresh(id)) return [];
    const name = chair.place === table.place ? t("you") : personName(chair);
    return [{ id, text: t("friends.says", { name, words: t(`friends.reaction.${chair.reaction.name}`) }) }];
  });
  if (table.started && seat.failure && isFresh(seat.failure))
    notices.push({ id: "failure", text: explain(seat.failure) });
  return notices;
}

/**
 * @param {Seat} seat
 * @param {TableState} table
 * @returns {Notice[]}
 */
function questions(seat, table) {
  const absent = awaited(table).filter((chair) => chair.replaceable);
  return absent.map((chair) => ({
    id: `away ${chair.place}`,
    text: t("friends.away.long", { name: personName(chair) }),
    buttons: () => [
      button(t("friends.stand_in"), () => seat.act("/stand-in", { place: chair.place }), "small primary"),
    ],
  }));
}

/**
 * @param {Seat | null} seat
 * @param {() => void} redraw
 */
export function drawNotices(seat, redraw) {
  const notices = seat?.table ? [...questions(seat, seat.table), ...passing(seat, seat.table, redraw)] : [];
  if (seat?.finding === "broken") notices.unshift({ id: "broken", text: t("friends.seal.broken") });
  const wanted = new Map(notices.map((notice) => [`${notice.id} ${notice.text}`, notice]));
  const list = byId("friends-notices");
  // Those that stay are left alone, so that a screen reader reads each once.
  for (const element of [...list.children])
    if (!wanted.delete(element.getAttribute("data-key") ?? "")) element.remove();
  for (const [key, { text, buttons }] of wanted) {
    const actions = buttons ? html("div", { class: "actions" }, ...buttons()) : null;
    list.append(html("div", { class: "paper notice", "data-key": key }, html("p", {}, text), actions));
  }
}
