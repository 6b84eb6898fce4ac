/** The other things to do at the table. Each is fetched when it is first asked for, and has an entry in the menu. */

/** @import { Key } from "./lang/index.js" */
/** @import { Session } from "./state/session.js" */

/**
 * @typedef {object} FeatureModule
 * @property {(session: Session) => unknown} start Its button was pressed.
 * @property {(session: Session, fragment: string) => unknown} [open] The address names it.
 * @property {(session: Session, bytes: Uint8Array<ArrayBuffer>, name: string) => Promise<boolean>} [openFile]
 *   Open game was given a file that the page's core can't read. Resolves to whether the file was this feature's.
 */
/**
 * @typedef {object} Feature
 * @property {Key} label
 * @property {Key} line What it is, under its name.
 * @property {string} [icon] An SVG path, stroked in a box of 24 by 24.
 * @property {string} [rules] The game that it plays, if it is one. It then has a tile among the games, and no icon, and
 *   its `openFile` is given that game's records.
 * @property {() => Promise<FeatureModule>} load
 * @property {boolean} [shortcut] Whether it also has a button in the bar, where there is room.
 * @property {string | string[]} [fragment] How the addresses that it opens begin, such as "#table=".
 * @property {boolean} [beside] Whether its button leaves the table as it is, so that there is nothing to ask first.
 * @property {boolean} [files] Whether its `openFile` takes files that aren't game records.
 * @property {"analysis" | "tables"} [needs] What the server must offer.
 */

/** @type {Feature[]} */
export const FEATURES = [
  {
    label: "game.chiamata",
    line: "game.chiamata.line",
    rules: "chiamata",
    load: () => import("./chiamata/index.js"),
    fragment: "#chiamata",
  },
  {
    label: "action.friends",
    line: "menu.friends",
    icon: "M12 8a3 3 0 1 0-6 0 3 3 0 0 0 6 0M2.5 19.5c.5-7 12.5-7 13 0M15 5.2a3 3 0 0 1 0 5.6M17.5 14.5c2.3.7 3.8 2.4 4 5",
    load: () => import("./friends/index.js"),
    shortcut: true,
    fragment: "#table=",
    needs: "tables",
  },
  {
    label: "action.real",
    line: "menu.real",
    icon: "M11 5H5v15h13v-6M8.5 16.5h6M11 13l.7-3.2 6.8-6.8 2.5 2.5-6.8 6.8z",
    load: () => import("./real/index.js"),
    fragment: "#real",
    files: true,
  },
  {
    label: "action.learn",
    line: "menu.learn",
    icon: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zM12 6.5v13",
    load: () => import("./coach/index.js"),
    fragment: ["#lessons", "#puzzle", "#chart"],
    beside: true,
  },
];
