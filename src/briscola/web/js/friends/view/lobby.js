/** The panel on the table before the cards: an invitation to a visitor, and the wait for the others once seated. */

import { RULE_SETS, sideOf } from "../../game/rules.js";
import { t } from "../../lang/friends/index.js";
import { CHOICES } from "../../state/settings.js";
import { choiceGroup } from "../../view/choices.js";
import { byId, html, onPress, setText, translateMarkup } from "../../view/dom.js";
import { explain, namesOf, personName } from "../scenes.js";
import { Seat } from "../seat.js";
import { Visitor } from "../visitor.js";
import { setUpInvite, showInvite } from "./invite.js";
import { button, nameIn, radios, refill } from "./parts.js";

/** @import { Session } from "../../state/session.js" */
/** @import { State } from "../../state/store.js" */
/** @import { Chair, Invitation } from "../api.js" */

const NO_BREAK_SPACE = "\u00a0";

/** @type {Seat | Visitor | null} Whose lobby is on show. */
let shown = null;

/** @param {Invitation} table */
const isPairs = ({ players }) => players.length === 4;

/** @param {Invitation} table */
const emptySeat = ({ players }) => players.findIndex((chair) => !chair.taken);

/** @param {Invitation} table */
const peopleAt = ({ players }) => players.filter((chair) => chair.taken && !chair.level);

/**
 * Takes a seat, or moves to it.
 * @param {number} seat
 */
function sitAt(seat) {
  if (shown instanceof Seat) shown.act("/seat", { seat });
  else shown?.join(nameIn("friends-guest"), seat);
}

/**
 * @param {Session} session
 * @param {() => void} onNewTable
 */
export function setUpLobby(session, onNewTable) {
  setUpInvite();
  byId("friends-bots").prepend(choiceGroup("level", CHOICES.level));
  translateMarkup();
  radios("friends-bots", "level").value = session.state.settings.level;
  byId("friends-bots").addEventListener("submit", (event) => {
    event.preventDefault();
    if (shown instanceof Seat) shown.act("/start", { level: radios("friends-bots", "level").value });
  });
  byId("friends-join").addEventListener("submit", (event) => {
    event.preventDefault();
    if (shown?.table && !isPairs(shown.table)) sitAt(emptySeat(shown.table));
    else byId("friends-seats").querySelector("button")?.focus();
  });
  onPress(byId("friends-another"), onNewTable);
  onPress(byId("friends-home"), () => session.goHome());
}

/** @param {Invitation} table */
function rulesLine({ rules, match }) {
  const { seats, exchange } = RULE_SETS[rules];
  const length = match.target === 1 ? t("setting.match.1") : t("friends.rules.match", { target: match.target });
  return [t(seats === 4 ? "friends.rules.pairs" : "friends.rules.two"), exchange && t("friends.rules.exchange"), length]
    .filter((part) => part !== false)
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
  const kind = isPairs(table) ? "pairs" : "two";
  if (guest instanceof Seat) return [t(`friends.wait.${kind}.title`), t(`friends.wait.${kind}`)];
  if (emptySeat(table) < 0) return [t("friends.full.title"), t("friends.full")];
  const named = peopleAt(table).filter((chair) => chair.name);
  const title = named.length > 0 ? t("friends.join.with", { names: namesOf(named) }) : t("friends.join.title");
  return [title, isPairs(table) ? t("friends.join.pairs") : ""];
}

/**
 * @param {Chair} chair
 * @param {number} seat
 * @param {number | null} own The reader's seat.
 * @param {string} pair
 */
function chairItem(chair, seat, own, pair) {
  if (!chair.taken) {
    const sit = button(
      t(own === null ? "friends.sit_here" : "friends.move_here"),
      () => sitAt(seat),
      own === null ? "primary" : "",
    );
    sit.setAttribute("aria-label", `${sit.textContent}: ${pair}`);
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
 * The two pairs, side by side.
 * @param {Chair[]} players
 * @param {number | null} own
 */
function pairLists(players, own) {
  return [0, 1].map((side) => {
    const pair = t("friends.pair", { number: side + 1 });
    const items = players.map((chair, seat) => sideOf(seat) === side && chairItem(chair, seat, own, pair));
    return html("div", {}, html("h3", {}, pair), html("ul", {}, ...items));
  });
}

/**
 * @param {Seat | Visitor | null} guest
 * @param {State} state
 */
export function drawLobby(guest, { screen }) {
  const waiting = guest instanceof Visitor || guest?.table?.started === false;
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
  const open = table !== null && emptySeat(table) >= 0;
  const pairs = open && isPairs(table);
  const own = guest instanceof Seat ? (guest.table?.seat ?? null) : null;
  const [title, line] = heading(guest);
  const failure = gone ? null : (visitor?.outage ?? guest.failure);
  setText("friends-rules", table ? rulesLine(table) : "");
  setText("friends-title", title);
  setText("friends-line", line);
  setText("friends-error", failure ? explain(failure) : "");

  byId("friends-lobby").dataset.role = visitor ? "visitor" : "seated";
  byId("friends-lobby-invite").hidden = visitor !== null;
  if (!visitor) showInvite(guest.ticket, byId("friends-lobby-invite"));
  byId("friends-join").hidden = byId("friends-keeps").hidden = !visitor || !open;
  byId("friends-sit").hidden = pairs;
  byId("friends-seats").hidden = !pairs;
  byId("friends-bots").hidden = !pairs || visitor !== null;
  byId("friends-exits").hidden = !visitor || open || (!table && !gone);
  const chairs = table?.players.map(({ name, taken, away }) => [name, taken, away]);
  refill("friends-seats", [chairs, own, pairs], () => (pairs ? pairLists(table.players, own) : []));
  if (shown !== before) byId("friends-title").focus();
}
