/** Playing a card from the hand, by whatever means it was picked. */

import { t, theCard } from "../lang/index.js";
import { choose } from "../view/dialogs.js";
import { paragraphs } from "../view/dom.js";
import { openExchange } from "../view/table.js";

/** @import { Card } from "../game/cards.js" */
/** @import { Session } from "../state/session.js" */

/**
 * The card that is offered for the exchange may be meant for either, so the player is asked.
 * @param {Session} session
 * @param {Card | null | undefined} card
 */
export async function playCard(session, card) {
  const { scene } = session.state;
  const [exchange, faceUp] = [openExchange(scene), scene.tableau.deck?.faceUp];
  if (!card || !faceUp || exchange !== `x${card}`) return session.play(card);
  const answer = await choose({
    title: t("exchange.ask.title"),
    body: paragraphs(t("exchange.ask", { given: theCard(card), taken: theCard(faceUp) })),
    yes: t("action.exchange"),
    no: t("exchange.ask.play"),
  });
  if (answer) session.play(answer === "yes" ? exchange : card);
}
