/** The other things to do at the table. Each is fetched when it is first asked for, and has a button in the menu. */

/** @import { Key } from "./lang/index.js" */
/** @import { Session } from "./state/session.js" */

/**
 * @typedef {object} FeatureModule
 * @property {(session: Session) => unknown} start Its button was pressed.
 * @property {(session: Session, fragment: string) => unknown} [open] The address names it.
 * @property {(session: Session, bytes: Uint8Array<ArrayBuffer>, name: string) => Promise<boolean>} [openFile]
 *   Open game was given a file that isn't a game record. Resolves to whether the file was this feature's.
 */
/**
 * @typedef {object} Feature
 * @property {Key} label
 * @property {() => Promise<FeatureModule>} load
 * @property {string} [icon] With one of the page's icons, it also has a button in the bar, where there is room.
 * @property {string} [fragment] How the addresses that it opens begin, such as "#table=".
 * @property {boolean} [files] Whether it has `openFile`.
 * @property {"analysis" | "tables"} [needs] What the server must offer.
 */

/** @type {Feature[]} */
export const FEATURES = [
  {
    label: "action.friends",
    load: () => import("./friends/index.js"),
    icon: "friends",
    fragment: "#table=",
    needs: "tables",
  },
  { label: "action.real", load: () => import("./real/index.js"), fragment: "#real", files: true },
];
