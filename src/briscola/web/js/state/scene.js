/**
 * The one thing that the table draws, and what drives it. The game against BriscolAI, a second try, a friends' table
 * and a real game are each a source of scenes. The table knows nothing else about them, and never sees a deck.
 */

/** @import { Chiamata } from "../chiamata/scene.js" */
/** @import { SavedGame } from "../game/check.js" */
/** @import { Move, Outcome, Position } from "../game/rules.js" */
/** @import { Tableau } from "../game/tableau.js" */
/** @import { Advice, Trouble } from "../net/api.js" */
/** @import { Count, Match } from "./match.js" */
/** @import { Offer } from "../solo/offer.js" */
/** @import { Level } from "./settings.js" */
/** @import { State } from "./store.js" */

/**
 * @typedef {object} Player
 * @property {string | null} [name] Without one, a seat is called You, BriscolAI, or by its point of the compass.
 * @property {Level | null} [level] A bot's.
 * @property {string} [note] A few words under the name.
 */
/**
 * @typedef {object} Words What a source says in place of the table's own words.
 * @property {string} [status] The line under the trick.
 * @property {string} [note] The smaller line under that.
 * @property {string} [hint] The line under the trick while a hint is shown.
 * @property {string} [hintNote] The smaller line under that.
 * @property {string} [deck] Under the deck, or beside the trump's suit.
 * @property {boolean} [invites] Whether to offer the lessons under those.
 * @property {string} [kicker] Above the result.
 * @property {string} [title] The result's.
 * @property {string} [score] The final score.
 * @property {string} [standing] Under the final score.
 * @property {string} [next] The result's main button.
 * @property {string} [fine] The result's small print.
 * @property {{ title: string, text: string }} [help] A first topic for the help.
 */
/**
 * @typedef {object} Scene
 * @property {unknown} id Differs from one game to the next.
 * @property {string} kind The kind of source, for styles.
 * @property {string} [layout] The name of a layout that its own stylesheet has, in place of one from `layout.css`.
 * @property {Tableau} tableau As far as it may be seen: every card in it that isn't hidden is drawn face up.
 * @property {Position} [position] What the tableau was made from, in a game that `game/rules.js` plays.
 * @property {Chiamata} [chiamata] The same, in Chiamata.
 * @property {number} seat The one at the bottom.
 * @property {Player[]} players By seat.
 * @property {"busy" | "turn" | "over"} phase The seat's moves are live only in "turn". "over" shows the result.
 * @property {Outcome} [outcome] How the game went for the seat, where its side's points don't say.
 * @property {boolean} [onlooker] Whether the reader sits in no seat, so that nobody is "you".
 * @property {boolean} [hints]
 * @property {boolean} [exact] Whether the opponent plays exactly once the deck is empty.
 * @property {Match | null} [match] From the seat's side, if this game belongs to one.
 * @property {Count} [tally] The games of this tab.
 * @property {number} [unsent] How many results are waiting for the server.
 * @property {Offer | null} [offer] Another level to try, shown with the result.
 * @property {Trouble | null} [trouble] Why the game is held up.
 * @property {SavedGame | null} [game] The whole game, once it is over: it can be reviewed, saved and linked to.
 * @property {Words} [words]
 * @property {() => Node[]} [help] Its own topics, in place of those on Briscola.
 */
/** @typedef {Pick<Scene, "seat" | "players" | "onlooker">} Company Who sits where. */
/**
 * @typedef {object} Source It calls `session.update()` whenever its scene has changed.
 * @property {(state: State) => Scene} scene
 * @property {(move: Move) => void} play Given only legal moves, and only in the phase "turn".
 * @property {() => void} next The result's main button.
 * @property {string} [fragment] What the address holds while it is on the table.
 * @property {() => void} [resume] Its table has come on the screen.
 * @property {() => void} [pause] Its table has left the screen.
 * @property {() => void} [close] It has left the page for good.
 * @property {() => void} [retry] Try now, in trouble.
 * @property {() => void} [onHint]
 * @property {() => void} [onShowHand] With it, the table has Show hand.
 * @property {(signal: AbortSignal) => Promise<Advice>} [advice] Fetches the hint, for a scene with no `position`.
 * @property {() => unknown} [review] Takes over the Review button.
 * @property {() => SavedGame} [gameToSave] With it, a game can be saved before its end.
 * @property {() => unknown} [save] Takes over the Save buttons.
 * @property {() => { title: string, body: string, yes: string } | null} [leaving] A question to ask before it closes.
 */

export {};
