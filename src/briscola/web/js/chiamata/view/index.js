/** What Chiamata adds to the table. It is drawn from the scene, against the bots and at a friends' table alike. */

import { byId } from "../../view/dom.js";
import { loadPart } from "../../view/parts.js";
import { drawAuction, setUpAuction } from "./auction.js";
import { drawContract, drawUnveiling } from "./contract.js";
import { drawResult, setUpResult } from "./result.js";
import { setUpReview } from "./review.js";
import { setUpSetup } from "./setup.js";

/** @import { Session } from "../../state/session.js" */
/** @import { State } from "../../state/store.js" */

let ready = false;

/**
 * @param {State} state
 * @param {State | null} before
 */
function draw(state, before) {
  const game = state.scene.chiamata?.game;
  if (!game && !before?.scene.chiamata) return;
  byId("table").dataset.chiamata = game ? (game.called ? "play" : "auction") : "";
  drawContract(state, before);
  drawUnveiling(state, before);
  drawAuction(state, before);
  drawResult(state);
}

/**
 * Adds our parts to the page, and keeps them drawn. Rejects with a RequestError.
 * @param {Session} session
 */
export async function setUpChiamata(session) {
  await loadPart("chiamata");
  if (ready) return;
  ready = true;
  byId("deck").after(byId("five-contract"));
  byId("status").after(byId("five-auction"), byId("five-unveiling"));
  setUpAuction(session);
  setUpResult(session);
  setUpReview();
  setUpSetup();
  session.store.listen(draw);
  draw(session.state, null);
}
