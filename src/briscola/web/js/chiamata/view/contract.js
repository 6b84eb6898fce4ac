/** What is being played for: the called card, which stays in view, and the announcement of the sides when it falls. */

import { suitOf } from "../../game/cards.js";
import { t } from "../../lang/chiamata/index.js";
import { capitalised, cardName } from "../../lang/index.js";
import { cardPicture, suitSign } from "../../view/card.js";
import { byId, fill, html, setText } from "../../view/dom.js";
import { nameOf } from "../../view/names.js";
import { sound } from "../../view/sound.js";
import { say } from "../../view/speech.js";
import * as rules from "../rules.js";
import { progressOf } from "../scene.js";
import { moveNews, namesOf, theBid, unveiledLine } from "../words.js";

/** @import { State } from "../../state/store.js" */
/** @import { Public } from "../rules.js" */

/**
 * What the caller's side needs, and once the sides are known, what each has.
 * @param {State} state
 * @param {Public} game
 */
function needsLine({ scene, settings }, game) {
  const [sides, target, stake] = [rules.sidesOf(game), rules.targetOf(game.bid), rules.stakeOf(game.bid)];
  /** @param {number[]} seats */
  const taken = (seats) => rules.takenBy(scene.tableau.tricks, seats);
  const line =
    sides && settings.score === "show"
      ? t("five.race", { points: taken(sides.callers), target, others: taken(sides.defenders) })
      : t("five.needs", { target });
  return stake > 1 ? `${line} · ×${stake}` : line;
}

/**
 * @param {State} state
 * @param {State | null} before
 */
export function drawContract(state, before) {
  const { scene } = state;
  byId("five-contract").hidden = !scene.chiamata;
  if (!scene.chiamata) return;
  const { game, series } = scene.chiamata;
  const { called, bid, caller } = game;
  const picture = byId("five-called");
  if (picture.dataset.called !== (called ?? "")) {
    fill(picture, called && cardPicture(called), called && suitSign(suitOf(called)));
  }
  picture.dataset.called = called ?? "";
  if (called) {
    const justCalled = scene.id === before?.scene.id && !before?.scene.chiamata?.game.called;
    if (justCalled) say(moveNews(scene, caller ?? 0, `call:${called}`));
    setText("five-contract-title", t("five.called", { card: cardName(called) }));
    setText("five-contract-line", needsLine(state, game));
    return;
  }
  const standing = bid && t("five.standing", { name: nameOf(scene, caller ?? 0), bid: theBid(bid) });
  setText(
    "five-contract-title",
    [t("five.auction"), series && progressOf(series, scene.phase)].filter(Boolean).join(" · "),
  );
  setText("five-contract-line", capitalised(standing ?? t("five.no_bid")));
}

/**
 * @param {State} state
 * @param {State | null} before
 */
export function drawUnveiling({ scene }, before) {
  const { game, unveiling } = scene.chiamata ?? {};
  const sides = game && unveiling ? rules.sidesOf(game) : null;
  byId("five-unveiling").hidden = !sides;
  byId("table").classList.toggle("unveiling", Boolean(sides));
  if (!game || !sides || before?.scene.chiamata?.unveiling) return;
  /** @param {number[]} seats */
  const side = (seats) => html("b", { "data-side": scene.tableau.seats[seats[0]].side ?? "" }, namesOf(scene, seats));
  const teams = html("p", {}, side(sides.callers), ` ${t("five.against")} `, side(sides.defenders));
  fill(
    byId("five-unveiling"),
    cardPicture(game.called),
    html("div", {}, html("h2", {}, unveiledLine(scene, game)), teams),
  );
  sound("unveil");
}
