/** A table's link: to copy, to share, and as a QR code. */

import { t } from "../../lang/friends/index.js";
import { byId, fill, onPress, setText, svg } from "../../view/dom.js";
import { say } from "../../view/speech.js";
import { TableApi } from "../api.js";
import { linkTo } from "../ticket.js";
import { inputById } from "./parts.js";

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

export function setUpInvite() {
  const field = inputById("friends-link");
  field.addEventListener("click", () => field.select());
  onPress(byId("friends-copy"), copyLink);
  onPress(byId("friends-share"), () => navigator.share({ url: field.value }).catch(() => {})); // Cancelling rejects.
  byId("friends-share").hidden = !navigator.share;
  byId("friends-local").hidden = !ONLY_THIS_DEVICE.test(location.hostname);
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
