/** Friends' tables in English. */

export const en = {
  // Making a table, and coming to one
  "friends.name": "Your name (optional)",
  "friends.make": "Make the table",
  "friends.keeps":
    "No account is needed. The server keeps the table’s names and games until a day after the last move, and this " +
    "browser keeps the key to your seat for as long.",
  "friends.connecting": "Connecting to the table…",
  "friends.rules.two": "Two players",
  "friends.rules.pairs": "In pairs",
  "friends.rules.exchange": "With the exchange",
  "friends.rules.match": "First to {target}",
  "friends.wait.two.title": "Invite a friend",
  "friends.wait.two": "Send the link, or let them scan the code. The game starts when they sit down.",
  "friends.wait.more.title": "Invite your friends",
  "friends.wait.more": "The game starts when every seat is filled. BriscolAI can take the empty ones.",
  "friends.link": "The table’s link",
  "friends.link.short": "Table link",
  "friends.link.again": "This link takes everyone back to their own seat, in the browser where they sat down.",
  "friends.qr": "The link as a QR code",
  "friends.copy": "Copy link",
  "friends.share": "Share",
  "friends.local": "This link works only on this device. For others, open the game by this computer’s network address.",
  "friends.share_browser": "Seat someone else in this browser",
  "friends.join.title": "A seat is waiting for you",
  "friends.join.with": "Play with {names}",
  "friends.join.choose": "Choose a seat.",
  "friends.join.freed": "A seat has been freed. If you take it, you play from the next game.",
  "friends.sit": "Sit down and play",
  "friends.sit_here": "Sit here",
  "friends.move_here": "Move here",
  "friends.pair": "Pair {number}",
  "friends.start": "Start with BriscolAI",
  "friends.unnamed": "Friend {number}",
  "friends.who.title": "Who is playing in this tab?",
  "friends.who": "Each person opens the link in a tab of their own.",
  "friends.resume": "Go on as {name}",
  "friends.next.title": "You have a seat",
  "friends.next": "You play from the next game. It will start here by itself.",
  "friends.full.title": "This table is full",
  "friends.full":
    "Is one of the seats yours? Open the link in the browser where you sat down. Or ask the others to free it, " +
    "and play from the next game.",
  "friends.gone.title": "No table here",
  "friends.another": "Make a new table",

  // At the table
  "friends.title": "Briscola · with friends",
  "friends.title.turn": "● Your turn · Briscola",
  "friends.sound.blocked": "Tap anywhere to hear when it is your turn.",
  "friends.notices": "News from the table",
  "friends.react": "React",
  "friends.react.title": "Say to the table",
  "friends.says": "{name}: “{words}”",
  "friends.reaction.hello": "Hello!",
  "friends.reaction.well_played": "Well played!",
  "friends.reaction.lucky": "What luck!",
  "friends.reaction.oops": "Oops!",
  "friends.reaction.thanks": "Thanks!",
  "friends.reaction.good_game": "Good game!",
  "friends.rematch": "Rematch",
  "friends.ready": "Ready for the next: {names}",
  "friends.waiting": "Waiting…",
  "friends.waiting_for": "Waiting for {names}",
  "friends.started": "The next game has started.",
  "friends.to_table": "Go to the table",
  "friends.seal.whole": "✓ Checked: the deck was fixed before your first card.",
  "friends.seal.late": "✓ Checked: the deck didn’t change after this tab joined the game.",
  "friends.seal.unseen": "The deck wasn’t checked: this tab came after the last card.",
  "friends.seal.broken": "Warning: these aren’t the cards that the server committed to. Don’t trust this game.",

  // Away, back, and leaving
  "friends.note.away": "Away",
  "friends.note.stand_in": "Stand-in",
  "friends.away.wait": "{name} is away. After a minute, BriscolAI can step in.",
  "friends.away.long": "{name} has been away for a minute.",
  "friends.idle": "{name} hasn’t played for a minute.",
  "friends.idle.next": "{name} hasn’t answered for a minute.",
  "friends.stand_in": "Let BriscolAI play",
  "friends.free": "Free the seat",
  "friends.free.named": "Free {name}’s seat",
  "friends.freed": "{name}’s seat is free. Whoever opens the link can take it, from the next game.",
  "friends.successor": "{name} has a seat from the next game.",
  "friends.own.stand_in": "BriscolAI is playing for you.",
  "friends.own.freed": "The others have offered your seat to someone else.",
  "friends.own.successor": "Someone has taken your seat. You can finish this game.",
  "friends.back": "I’m back",
  "friends.leave.title": "Leave this table?",
  "friends.leave.waiting": "Your seat will be free for someone else.",
  "friends.leave.playing": "BriscolAI will play for you. To come back, open the table’s link again.",
  "friends.leave.confirm": "Leave the table",

  // Refusals, by the server's code
  "friends.error.no_table": "The link is incomplete, or the table was deleted a day after its last move.",
  "friends.error.full": "Someone has just taken the last seat.",
  "friends.error.seat_taken": "Someone has just taken that seat.",
  "friends.error.bad_name": "A name can have up to 20 characters, all of them visible.",
  "friends.error.name_taken": "That name is taken at this table. Add a letter or a surname.",
  "friends.error.wrong_key": "Your seat has gone to someone else.",
  "friends.error.not_away": "That player is back at the table.",
  "friends.error.too_soon": "Wait a moment before the next reaction.",
  "friends.error.too_many_changes": "That is too many changes for one game.",
  "friends.error.worn_out": "This table has been played on for too long. Make a new one.",
  "friends.error.too_many_tables": "The server has no room for another table. Try again later.",
  "friends.error.unknown_game": "This page doesn’t know the game that this table plays.",
  "friends.error.off": "This server has no friends’ tables.",
  "friends.error.busy": "The server is busy. Try again in a moment.",
  "friends.error.down": "The server isn’t answering. Try again in a moment.",
  "friends.error.lost": "The server isn’t answering. Trying again…",
  "friends.error.other": "The table has moved on, so that wasn’t done.",

  // Help. A line break starts a new paragraph.
  "friends.help.title": "At a friends’ table",
  "friends.help":
    "Here the server shuffles and deals, and sends each seat only its own cards. There are no hints and no chat, " +
    "and these games never count in BriscolAI’s record. What is said below about your browser dealing, and " +
    "storing nothing, is for games against BriscolAI alone.\n" +
    "From the moment that you sit down, this browser stores the key to your seat, so the link brings you back to " +
    "it from any tab. The key works no longer than the table, and the page erases it at your first visit after " +
    "that. If the browser refuses storage, only this tab has the key. The address never holds it, and is safe to " +
    "send. No hand ever passes to another key.\n" +
    "The server keeps the table’s rules, the names given, the deals, the moves and reactions, who was stood in " +
    "for or had their seat freed, when each seat was last heard from, and a hash of each key. It stores no " +
    "network address, and deletes the table a day after its last move. Anyone with the link can see the names.\n" +
    "Before the first card, the server sends a fingerprint of the whole deck (SHA-256). After the last it shows " +
    "the deck, and this page checks that they match. That proves that no card was changed during the game. It " +
    "doesn’t prove that the shuffle was fair: for that you trust whoever runs the server.",
};
