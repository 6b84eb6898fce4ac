/** The review of a match: a switch between its games and the whole, and the list of its games. */

import { writeRecord } from "../../game/record.js";
import { t } from "../../lang/review/index.js";
import { fetchReview } from "../../net/api.js";
import { persist, request } from "../../net/http.js";
import { byId, fill, html, onPress } from "../../view/dom.js";
import { verdictWords } from "./words.js";

/** @import { SavedGame } from "../../game/check.js" */
/** @import { MatchReview, Reader, Review } from "../state.js" */

/** @typedef {number | "match"} Tab A game's place in the match, or the whole of it. */

const TIMEOUT_MS = 120_000;
const TRIES = 3;

/**
 * Rejects with a RequestError.
 * @param {SavedGame[]} games
 * @returns {Promise<MatchReview>}
 */
export function fetchMatch(games) {
  const body = `{"games": [${games.map(writeRecord).join()}]}`;
  return persist(() => request("/api/review/match", body, { timeout: TIMEOUT_MS }), {
    again: (error, failures) => error.busy && failures < TRIES,
  });
}

/**
 * Rejects with a RequestError.
 * @param {SavedGame[]} games
 * @param {Tab} tab
 * @returns {Promise<Review | MatchReview>}
 */
export const fetchTab = (games, tab) =>
  tab === "match" ? fetchMatch(games) : fetchReview(writeRecord(games[tab]), new AbortController().signal);

/**
 * The buttons are kept from one drawing to the next, so that the pressed one keeps the focus.
 * @param {SavedGame[]} games
 * @param {Tab} shown
 * @param {(tab: Tab) => void} choose
 */
export function drawTabs(games, shown, choose) {
  const bar = byId("review-tabs");
  /** @type {Tab[]} */
  const tabs = [...games.keys(), "match"];
  bar.hidden = games.length < 2;
  if (bar.children.length !== tabs.length) {
    fill(bar, ...tabs.map((tab) => onPress(html("button", { type: "button" }), () => choose(tab))));
  }
  for (const [place, tab] of tabs.entries()) {
    bar.children[place].textContent = tab === "match" ? t("review.match") : t("review.game", { number: tab + 1 });
    bar.children[place].setAttribute("aria-pressed", String(tab === shown));
  }
}

/**
 * @param {MatchReview} match
 * @param {Reader} reader
 * @param {(tab: Tab) => void} choose
 */
export function drawGames(match, reader, choose) {
  const rows = match.games.map(({ points, verdict }, place) => {
    const title = html("strong", {}, `${t("review.game", { number: place + 1 })} · ${points.join("–")}`);
    const words = html("span", {}, title, verdictWords(verdict, reader).headline);
    return html(
      "li",
      {},
      onPress(html("button", { class: "jump", type: "button" }, words), () => choose(place)),
    );
  });
  fill(byId("match-games"), ...rows);
}
