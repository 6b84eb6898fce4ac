/** What a seat adds to the table: reactions, the link again, and the sound and title that say it is your turn. */

import { t } from "../../lang/friends/index.js";
import { dialog } from "../../view/dialogs.js";
import { byId, fill, html, onPress, translateMarkup } from "../../view/dom.js";
import { isSoundBlocked, sound } from "../../view/sound.js";
import { REACTIONS } from "../api.js";
import { drawVacancies, showInvite } from "./invite.js";
import { mention } from "./notices.js";

/** @import { Seat } from "../seat.js" */

/** @type {Seat | null} */
let seated = null;
let wasTurn = false;

export function setUpTools() {
  byId("tools").append(byId("friends-react"), byId("friends-show-link"));
  const reactions = REACTIONS.map((reaction) => {
    const choice = html("button", { class: "button", type: "submit", "data-text": `friends.reaction.${reaction}` });
    return onPress(choice, () => seated?.act("/reactions", { reaction }));
  });
  fill(byId("friends-reaction-list"), ...reactions);
  translateMarkup();
  onPress(byId("friends-react"), () => dialog("friends-reactions").showModal());
  onPress(byId("friends-show-link"), () => {
    if (seated) showInvite(seated.ticket, byId("friends-dialog-invite"));
    dialog("friends-link-dialog").showModal();
  });
}

/**
 * After a reload nothing has been pressed yet, and many browsers keep a page silent until something is.
 * @param {Seat} seat
 */
async function checkSound(seat) {
  if (await isSoundBlocked()) mention(seat, "friends.sound.blocked");
}

/** @param {Seat | null} seat */
export function drawTools(seat) {
  if (seat && seat !== seated) checkSound(seat);
  drawVacancies(seat);
  const isTurn = seat?.phase === "turn";
  // After an exchange the turn goes on, and needs no second call.
  const exchanged = seat?.table?.moves.at(-1)?.startsWith("x");
  if (isTurn && !wasTurn && !exchanged) sound("turn");
  if (seat || seated) document.title = seat ? t(isTurn ? "friends.title.turn" : "friends.title") : t("page.title");
  [seated, wasTurn] = [seat, isTurn];
  const playing = Boolean(seat?.table?.playing) && byId("table").dataset.source === "friends";
  byId("friends-react").hidden = byId("friends-show-link").hidden = !playing;
}
