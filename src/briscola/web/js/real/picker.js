/** The forty keys with which a real game's cards are tapped in, and the buttons round them. */

import { DECK, suitOf } from "../game/cards.js";
import { isExchange } from "../game/rules.js";
import { cornerIndex } from "../lang/index.js";
import { t } from "../lang/real/index.js";
import { cardLabel, suitSign } from "../view/card.js";
import { byId, fill, html, onPress, setEnabled, setLabel, setText } from "../view/dom.js";
import { RealGame } from "./game.js";
import { SKIP } from "./log.js";

/** @import { Session } from "../state/session.js" */

const KEYS_IN_ROW = 10;
/** @type {Partial<Record<string, number>>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -KEYS_IN_ROW, ArrowDown: KEYS_IN_ROW };

// A key keeps its place for the whole game, so that a thumb learns where each card is.
const keys = DECK.map((card) =>
  html(
    "button",
    { type: "button", "data-card": card },
    html("span", { "aria-hidden": "true" }),
    suitSign(suitOf(card)),
  ),
);

/**
 * The entry that is no card: skipping one's own, or another seat's exchange.
 * @param {RealGame} game
 */
const otherEntry = (game) =>
  game.ownTurn ? undefined : game.possible.find((entry) => entry === SKIP || isExchange(entry));

/**
 * The arrows move among the keys, which are one stop of the Tab key.
 * @param {KeyboardEvent} event
 */
function moveFocus(event) {
  const [from, step] = [keys.indexOf(/** @type {HTMLButtonElement} */ (event.target)), STEPS[event.key]];
  if (!step) return;
  event.preventDefault();
  event.stopPropagation();
  keys[(from + step + keys.length) % keys.length].focus();
}

/** @param {Session} session */
function draw(session) {
  const game = session.source;
  if (!(game instanceof RealGame)) return;
  const { position, skipped } = game.progress;
  const live = game.ownTurn ? [] : game.possible;
  const stop = keys.find((key) => key === document.activeElement) ?? keys[Math.max(0, DECK.indexOf(live[0]))];
  DECK.forEach((card, place) => {
    const key = keys[place];
    key.firstElementChild?.replaceChildren(cornerIndex(card));
    key.classList.toggle("played", position.moves.includes(card));
    key.classList.toggle("trump", suitOf(card) === suitOf(position.briscola));
    key.tabIndex = key === stop ? 0 : -1;
    setLabel(key, cardLabel(card));
    setEnabled(key, live.includes(card));
  });
  const other = otherEntry(game);
  byId("real-other").hidden = !other;
  setText("real-other", t(other === SKIP ? "real.skip" : "action.exchange"));
  setEnabled(byId("real-undo"), game.entryCount > 0);
  setEnabled(byId("real-review"), position.moves.length > 0 && !session.state.reviewing);
  byId("real-review").hidden = !session.state.config.analysis || game.awaited === "nothing";
  byId("table").classList.toggle("own-hand", game.setup.me !== null && (!skipped || game.ownTurn));
}

/** @param {Session} session */
export function setUpPicker(session) {
  /** @param {(game: RealGame) => unknown} action */
  const withGame = (action) => () => session.source instanceof RealGame && action(session.source);
  fill(byId("picker"), ...keys);
  DECK.forEach((card, place) => {
    onPress(
      keys[place],
      withGame((game) => game.play(card)),
    );
  });
  byId("picker").addEventListener("keydown", moveFocus);
  byId("status").append(
    onPress(
      byId("real-other"),
      withGame((game) => game.play(otherEntry(game) ?? "")),
    ),
  );
  byId("tools").prepend(
    onPress(
      byId("real-undo"),
      withGame((game) => game.undo()),
    ),
  );
  byId("tools").append(
    onPress(
      byId("real-review"),
      withGame((game) => game.review()),
    ),
  );
  session.store.listen(() => draw(session));
}
