/** The deck in use: one sheet of drawings in the page, which every picture of a card refers to. */

import { DECK, suitOf } from "../game/cards.js";
import { cornerIndex, setSuits } from "../lang/index.js";
import { persist, RequestError } from "../net/http.js";
import { deckOf } from "../state/settings.js";
import { html, svg, withVariables } from "./dom.js";
import { fetchText } from "./parts.js";

/** @import { Session } from "../state/session.js" */
/** @import { DeckName } from "../state/settings.js" */

const WIDTH = 200;
const INK = "#231a17";
const holder = html("div", { class: "sprite", "aria-hidden": "true" });

/**
 * Rejects with a RequestError.
 * @param {DeckName} name
 */
export async function fetchDeck(name) {
  return new DOMParser().parseFromString(await fetchText(`/art/decks/${name}.svg`), "image/svg+xml").documentElement;
}

/**
 * Makes every card, and every card's name, that deck's. Its sheet goes into the page, since browsers differ on `<use>`
 * of another file under a strict content policy.
 * @param {HTMLElement} sheet
 */
export function useDeck(sheet) {
  setSuits(sheet.dataset.suits ?? "");
  withVariables(document.documentElement, { tall: Number(sheet.dataset.height) / WIDTH });
  holder.replaceChildren(sheet);
  document.body.append(holder);
  printIndices();
}

/**
 * The suit's sign under an index, for a card that lies in a fan.
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 */
const cornerSuit = (suit, x, y) =>
  svg(
    "g",
    { class: "corner-suit", transform: `translate(${x + 3} ${y + 32})` },
    svg("circle", { r: 25, fill: "#fffdf6", stroke: "none" }),
    svg("use", { href: `#suit-${suit}`, x: -20, y: -20, width: 40, height: 40 }),
  );

/** Prints each card's index in two corners, in the page's language. */
export function printIndices() {
  const sheet = /** @type {SVGElement | null} */ (holder.firstElementChild);
  if (!sheet?.dataset.index) return;
  const [x, y, size] = sheet.dataset.index.split(" ").map(Number);
  const turned = `rotate(180 ${WIDTH / 2} ${Number(sheet.dataset.height) / 2})`;
  for (const old of sheet.querySelectorAll(".indices")) old.remove();
  for (const card of DECK) {
    const [symbol, index] = [sheet.querySelector(`#card-${card}`), cornerIndex(card)];
    const corner = { class: index.length > 1 ? "index index-long" : "index", x, y };
    const type = { class: "indices", "font-size": size, fill: symbol?.getAttribute("color") ?? INK };
    const indices = [svg("text", corner, index), svg("text", { ...corner, transform: turned }, index)];
    const hasSigns = sheet.dataset.suits === "french";
    symbol?.append(svg("g", type, ...indices, !hasSigns && cornerSuit(suitOf(card), x, y)));
  }
}

/**
 * Keeps the deck the one that the settings name, and fetches no other. The old one stays until the new one has come.
 * Resolves once there is a deck on the table.
 * @param {Session} session
 * @param {(seconds: number) => void} onWait Told how long it is to the next try, while a deck doesn't come.
 * @returns {Promise<void>}
 */
export function followDeck(session, onWait) {
  const wanted = () => deckOf(session.state.settings);
  return new Promise((resolve) => {
    async function load() {
      const name = wanted();
      try {
        const sheet = await persist(() => fetchDeck(name), {
          again: (error) => name === wanted() && !(name === "house" && error.status === 404),
          onWait: (_, seconds) => onWait(seconds),
        });
        if (name !== wanted()) return;
        useDeck(sheet);
        session.update({ deck: name });
        resolve();
      } catch (error) {
        if (!(error instanceof RequestError)) throw error;
        // The address asks for a house deck, and this server has none.
        if (name === wanted()) session.update({ settings: { ...session.state.settings, cards: "auto" } });
      }
    }

    session.store.listen(({ settings, deck }, before) => {
      if (deckOf(settings) !== deckOf(before.settings) && deckOf(settings) !== deck) load();
    });
    load();
  });
}
