/** A table's link: to copy, to share, and as a QR code. With it go the ways to make room for someone. */

import { t } from "../../lang/friends/index.js";
import { closeDialogs } from "../../view/dialogs.js";
import { byId, fill, html, onPress, setText, svg } from "../../view/dom.js";
import { say } from "../../view/speech.js";
import { TableApi } from "../api.js";
import { keptSeats } from "../keys.js";
import { personName } from "../scenes.js";
import { linkTo } from "../ticket.js";
import { button, inputById, refill } from "./parts.js";

/** @import { Seat } from "../seat.js" */
/** @import { Ticket } from "../ticket.js" */

const COPIED_MS = 2000;
/** The light border that a scanner needs, in modules. */
const QUIET_ZONE = 4;
const ONLY_THIS_DEVICE = /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** @param {string[]} rows Of 0 and 1, which is dark. */
function qrPicture(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  return svg("svg", { viewBox, "aria-hidden": "true" }, svg("path", { d: runs.join("") }));
}

/** Plain HTTP has no `navigator.clipboard`, but the older command works there. Failing both, the link stays selected. */
async function copyLink() {
  const field = inputById("friends-link");
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    field.focus();
    field.select();
    copied = document.execCommand("copy");
  }
  const news = t(copied ? "link.copied" : "link.manual");
  setText("friends-copy", copied ? `✓ ${news}` : news);
  say(news);
  setTimeout(() => setText("friends-copy", t("friends.copy")), COPIED_MS);
}

/** @returns {NodeListOf<HTMLElement>} */
const shareBrowserButtons = () => document.querySelectorAll(".share-browser");

/** @param {() => void} onAnother Someone else in this browser wants a seat. */
export function setUpInvite(onAnother) {
  for (const choice of shareBrowserButtons())
    onPress(choice, () => {
      closeDialogs();
      onAnother();
    });
  const field = inputById("friends-link");
  field.addEventListener("click", () => field.select());
  onPress(byId("friends-copy"), copyLink);
  onPress(byId("friends-share"), () => navigator.share({ url: field.value }).catch(() => {})); // Cancelling rejects.
  byId("friends-share").hidden = !navigator.share;
  byId("friends-local").hidden = !ONLY_THIS_DEVICE.test(location.hostname);
}

/**
 * The seats that may be freed, and the way to an open one for a second person in this browser.
 * @param {Seat | null} seat
 */
export function drawVacancies(seat) {
  const others = seat?.table?.players.filter((chair) => chair !== seat.chair) ?? [];
  const freeable = others.filter((chair) => chair.freeable);
  const freed = others.filter((chair) => chair.open && seat?.table?.started);
  // Without storage this tab has the only copy of its key, and any other tab is a newcomer's anyway.
  const mayShare = seat && others.some((chair) => chair.open) && keptSeats(seat.ticket.table).length > 0;
  for (const choice of shareBrowserButtons()) choice.hidden = !mayShare;
  refill("friends-vacancies", [seat?.ticket.key, freeable.map(personName), freed.map(personName)], () => [
    ...freeable.map((chair) =>
      button(t("friends.free.named", { name: personName(chair) }), () => seat?.act("/free", { place: chair.place })),
    ),
    ...freed.map((chair) => html("p", {}, t("friends.freed", { name: personName(chair) }))),
  ]);
}

/** The link whose code is drawn, or on its way. */
let coded = "";

/**
 * Shows a table's link in the lobby or in a dialog.
 * @param {Ticket} ticket
 * @param {HTMLElement} holder
 */
export async function showInvite(ticket, holder) {
  const link = linkTo(ticket);
  if (!holder.contains(byId("friends-invite"))) holder.append(byId("friends-invite"));
  if (link === coded) return;
  coded = link;
  inputById("friends-link").value = link;
  fill(byId("friends-qr"));
  /** @type {{ rows: string[] } | null} */
  const code = await new TableApi(ticket.table).post("/qr", { link }).catch(() => null);
  if (link !== coded) return;
  if (code) fill(byId("friends-qr"), qrPicture(code.rows));
  else coded = ""; // The next drawing asks again.
}
