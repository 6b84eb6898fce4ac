/** What comes up over the table: reactions and news, which pass, and questions, which stay until they are settled. */

import { t } from "../../lang/friends/index.js";
import { byId, html } from "../../view/dom.js";
import { awaited, explain, personName } from "../scenes.js";
import { button } from "./parts.js";

/** @import { Seat } from "../seat.js" */
/** @import { Chair, TableState } from "../api.js" */

/**
 * @typedef {object} Notice
 * @property {unknown} id While this and the text stay the same, so does its element.
 * @property {string} text
 * @property {() => HTMLElement[]} [buttons]
 */
/** @typedef {{ ends: Map<unknown, number>, mentions: Parameters<typeof t>[0][] }} Memory When each notice passes. */

const PASSING_MS = 4500;

/** @type {WeakMap<Seat, Memory>} */
const memories = new WeakMap();

/** @param {Chair} chair */
const reactionId = ({ place, reaction }) => `reaction ${place} ${reaction?.id}`;

/**
 * Reactions from before this page sat down have passed already.
 * @param {Seat} seat
 * @param {TableState} table
 */
function memoryOf(seat, table) {
  const memory = memories.get(seat) ?? {
    ends: new Map(table.players.map((chair) => [reactionId(chair), 0])),
    mentions: [],
  };
  memories.set(seat, memory);
  return memory;
}

/**
 * Says something to a seat for a few seconds.
 * @param {Seat} seat
 * @param {Memory["mentions"][number]} key
 */
export function mention(seat, key) {
  if (!seat.table) return;
  memoryOf(seat, seat.table).mentions.push(key);
  seat.session.update();
}

/**
 * @param {Chair} chair
 * @param {TableState} table
 * @returns {Notice[]}
 */
function newsOf(chair, table) {
  const { place, reaction, successor } = chair;
  const [own, name] = [place === table.place, personName(chair)];
  const news = [];
  if (reaction) {
    const text = t("friends.says", { name: own ? t("you") : name, words: t(`friends.reaction.${reaction.name}`) });
    news.push({ id: reactionId(chair), text });
  }
  if (successor && table.playing) {
    const text = own
      ? t("friends.own.successor")
      : t("friends.successor", { name: personName({ place, ...successor }) });
    news.push({ id: `successor ${place} ${table.number}`, text });
  }
  if (chair.open && table.playing && !own)
    news.push({ id: `freed ${place} ${table.number}`, text: t("friends.freed", { name }) });
  return news;
}

/**
 * @param {Seat} seat
 * @param {TableState} table
 * @returns {Notice[]}
 */
function passing(seat, table) {
  const { ends, mentions } = memoryOf(seat, table);
  const notices = table.players.flatMap((chair) => newsOf(chair, table));
  if (table.playing) notices.push(...mentions.map((key) => ({ id: key, text: t(key) })));
  if (table.playing && seat.failure) notices.push({ id: seat.failure, text: explain(seat.failure) });
  for (const { id } of notices.filter((notice) => !ends.has(notice.id))) {
    ends.set(id, Date.now() + PASSING_MS);
    setTimeout(() => seat.session.update(), PASSING_MS + 50);
  }
  return notices.filter(({ id }) => (ends.get(id) ?? 0) > Date.now());
}

/**
 * @param {Seat} seat
 * @param {Chair} chair Someone who has kept the table waiting for a minute.
 * @returns {Notice}
 */
function goOnWithout(seat, chair) {
  const { place, away, freeable } = chair;
  const idle = seat.table?.finished ? "friends.idle.next" : "friends.idle";
  return {
    id: `overdue ${place} ${freeable}`,
    text: t(away ? "friends.away.long" : idle, { name: personName(chair) }),
    buttons: () => [
      button(t("friends.stand_in"), () => seat.act("/stand-in", { place }), "small primary"),
      ...(freeable ? [button(t("friends.free"), () => seat.act("/free", { place }), "small")] : []),
    ],
  };
}

/**
 * @param {Seat} seat
 * @param {TableState} table
 * @returns {Notice[]}
 */
function questions(seat, table) {
  const { session, chair } = seat;
  const notices = [];
  if (session.state.screen !== "table" && !table.finished) {
    const go = () => [button(t("friends.to_table"), () => session.go("table"), "small primary")];
    notices.push({ id: "started", text: t("friends.started"), buttons: go });
  }
  if (chair?.stand_in || chair?.open) {
    const back = () => [button(t("friends.back"), () => seat.act("/back", {}), "small primary")];
    return [
      ...notices,
      { id: "own", text: t(chair.open ? "friends.own.freed" : "friends.own.stand_in"), buttons: back },
    ];
  }
  const overdue = awaited(table).filter((other) => other.replaceable);
  return [...notices, ...overdue.map((other) => goOnWithout(seat, other))];
}

/** @param {Seat | null} seat */
export function drawNotices(seat) {
  const table = seat?.table;
  const notices = seat && table ? [...(table.playing ? questions(seat, table) : []), ...passing(seat, table)] : [];
  if (seat?.showing?.suspect) notices.unshift({ id: "broken", text: t("friends.seal.broken") });
  const wanted = new Map(notices.map((notice) => [`${notice.id} ${notice.text}`, notice]));
  const list = byId("friends-notices");
  const holder = byId("table").hidden ? document.body : byId("table");
  if (list.parentElement !== holder) holder.append(list);
  // Those that stay are left alone, so that a screen reader reads each once.
  for (const element of [...list.children])
    if (!wanted.delete(element.getAttribute("data-key") ?? "")) element.remove();
  for (const [key, { text, buttons }] of wanted) {
    const actions = buttons ? html("div", { class: "actions" }, ...buttons()) : null;
    list.append(html("div", { class: "paper notice", "data-key": key }, html("p", {}, text), actions));
  }
}
