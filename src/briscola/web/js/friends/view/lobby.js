/** The panel on the table before the cards: an invitation to a visitor, and once seated, the wait for a game. */

import { t } from "../../lang/friends/index.js";
import { CHOICES } from "../../state/settings.js";
import { choiceGroup } from "../../view/choices.js";
import { byId, html, onPress, setText, translateMarkup } from "../../view/dom.js";
import { gameOf } from "../games.js";
import { explain, namesOf, personName } from "../scenes.js";
import { Seat } from "../seat.js";
import { Visitor } from "../visitor.js";
import { showInvite } from "./invite.js";
import { button, nameIn, radios, refill } from "./parts.js";

/** @import { Session } from "../../state/session.js" */
/** @import { State } from "../../state/store.js" */
/** @import { Chair, Invitation } from "../api.js" */

const NO_BREAK_SPACE = "\u00a0";

/** @type {Seat | Visitor | null} Whose lobby is on show. */
let shown = null;

/** @param {Invitation} table */
const openChairs = ({ players }) => players.filter((chair) => chair.open);

/**
 * Whether a newcomer has seats to choose between.
 * @param {Invitation} table
 */
const isChoice = (table) => (table.started ? openChairs(table).length > 1 : gameOf(table).seating(table).length > 0);

/** @param {Invitation} table */
const peopleAt = ({ players }) => players.filter((chair) => !chair.open && !chair.level);

/**
 * Takes a seat, or moves to it.
 * @param {number} place
 */
function sitAt(place) {
  if (shown instanceof Seat) shown.act("/seat", { seat: place });
  else shown?.join(nameIn("friends-guest"), place);
}

/**
 * @param {Session} session
 * @param {() => void} onNewTable
 */
export function setUpLobby(session, onNewTable) {
  byId("friends-bots").prepend(choiceGroup("level", CHOICES.level));
  translateMarkup();
  radios("friends-bots", "level").value = session.state.settings.level;
  byId("friends-bots").addEventListener("submit", (event) => {
    event.preventDefault();
    if (shown instanceof Seat) shown.act("/start", { level: radios("friends-bots", "level").value });
  });
  byId("friends-join").addEventListener("submit", (event) => {
    event.preventDefault();
    const open = shown?.table && !isChoice(shown.table) && openChairs(shown.table)[0];
    if (open) sitAt(open.place);
    else byId("friends-seats").querySelector("button")?.focus();
  });
  onPress(byId("friends-another"), onNewTable);
  onPress(byId("friends-home"), () => session.goHome());
}

/** @param {Invitation} table */
function rulesLine(table) {
  return gameOf(table)
    .describe(table)
    .map((part) => part.replaceAll(" ", NO_BREAK_SPACE))
    .join(" · ");
}

/**
 * The panel's heading, and the sentence under it.
 * @param {Seat | Visitor} guest
 * @returns {[string, string]}
 */
function heading(guest) {
  const { table } = guest;
  if (guest instanceof Visitor && guest.outage?.refused) return [t("friends.gone.title"), explain(guest.outage)];
  if (!table) return [t("action.friends"), t("friends.connecting")];
  const kind = table.players.length === 2 ? "two" : "more";
  if (guest instanceof Seat && table.started) return [t("friends.next.title"), t("friends.next")];
  if (guest instanceof Seat) return [t(`friends.wait.${kind}.title`), t(`friends.wait.${kind}`)];
  if (guest.kept.length > 0) return [t("friends.who.title"), t("friends.who")];
  if (openChairs(table).length === 0) return [t("friends.full.title"), t("friends.full")];
  const named = peopleAt(table).filter((chair) => chair.name);
  const title = named.length > 0 ? t("friends.join.with", { names: namesOf(named) }) : t("friends.join.title");
  if (table.started) return [title, t("friends.join.freed")];
  return [title, isChoice(table) ? t("friends.join.choose") : ""];
}

/**
 * @param {Chair} chair
 * @param {number} seat
 * @param {number | null} own The reader's seat.
 * @param {string} list The title of the list that it is in.
 */
function chairItem(chair, seat, own, list) {
  if (chair.open) {
    const sit = button(
      t(own === null ? "friends.sit_here" : "friends.move_here"),
      () => sitAt(chair.place),
      own === null ? "primary" : "",
    );
    sit.setAttribute("aria-label", `${sit.textContent}: ${list}`);
    return html("li", { "data-seat": seat }, sit);
  }
  const name = chair.level ? "BriscolAI" : personName(chair);
  const note = seat === own ? t("you") : chair.away && t("friends.note.away");
  return html(
    "li",
    { class: seat === own ? "taken own" : "taken", "data-seat": seat },
    html("bdi", {}, name),
    note && html("small", {}, note),
  );
}

/**
 * The lists of seats, such as the two pairs, side by side.
 * @param {Invitation} table
 * @param {number | null} own
 */
function seatLists(table, own) {
  return gameOf(table)
    .seating(table)
    .map(({ title, seats }) => {
      const items = seats.map((seat) => chairItem(table.players[seat], seat, own, title));
      return html("div", {}, html("h3", {}, title), html("ul", {}, ...items));
    });
}

/**
 * A button for each seat that was taken in this browser.
 * @param {Visitor | null} visitor
 * @param {Invitation | null} table
 */
function drawKeptSeats(visitor, table) {
  const kept = (visitor && table ? visitor.kept : []).map(({ place, key }) => {
    const chair = table?.players.find((one) => one.place === place);
    return { key, name: personName({ place, name: (chair?.successor ?? chair)?.name ?? null }) };
  });
  refill("friends-kept", kept, () =>
    kept.map(({ key, name }) =>
      button(t("friends.resume", { name }), () => shown instanceof Visitor && shown.resumeAs(key)),
    ),
  );
}

/**
 * What has gone wrong, if anything.
 * @param {Seat | Visitor} guest
 */
function errorOf(guest) {
  if (guest instanceof Seat && guest.trouble) return t("friends.error.lost");
  const failure = (guest instanceof Visitor && guest.outage) || guest.failure;
  return failure ? explain(failure) : "";
}

/**
 * @param {Seat | Visitor | null} guest
 * @param {State} state
 */
export function drawLobby(guest, { screen }) {
  const waiting = guest instanceof Visitor || guest?.table?.playing === false;
  const before = shown;
  shown = waiting && screen === "table" ? guest : null;
  byId("friends-lobby").hidden = !shown;
  if (!guest || !shown) {
    if (before) byId("hand").querySelector("button")?.focus();
    return;
  }

  const visitor = guest instanceof Visitor ? guest : null;
  const gone = Boolean(visitor?.outage?.refused);
  const table = gone ? null : guest.table;
  const open = table !== null && openChairs(table).length > 0;
  const inLobby = !visitor && table?.started === false;
  const choice = open && isChoice(table) && (inLobby || visitor !== null);
  const own = guest instanceof Seat ? (guest.table?.seat ?? null) : null;
  const [title, line] = heading(guest);
  setText("friends-rules", table ? rulesLine(table) : "");
  setText("friends-title", title);
  setText("friends-line", line);
  setText("friends-error", gone ? "" : errorOf(guest));

  byId("friends-lobby").dataset.role = inLobby ? "seated" : "visitor";
  byId("friends-lobby-invite").hidden = !inLobby;
  if (inLobby) showInvite(guest.ticket, byId("friends-lobby-invite"));
  byId("friends-join").hidden = byId("friends-keeps").hidden = !visitor || !open;
  byId("friends-sit").hidden = choice;
  byId("friends-seats").hidden = !choice;
  byId("friends-bots").hidden = !choice || !inLobby;
  byId("friends-exits").hidden = !visitor || open || (!table && !gone);
  const chairs = table?.players.map((chair) => [chair.name, chair.open, chair.away]);
  refill("friends-seats", [chairs, own, choice], () => (choice ? seatLists(table, own) : []));
  drawKeptSeats(visitor, table);
  if (shown !== before) byId("friends-title").focus();
}
