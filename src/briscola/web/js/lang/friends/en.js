/** Friends' tables in English. */

export const en = {
  // Making a table, and coming to one
  "friends.name": "Your name (optional)",
  "friends.make": "Make the table",
  "friends.keeps":
    "No account is needed. The server keeps the table’s names and games, and deletes them a day after the last " +
    "move.",
  "friends.connecting": "Connecting to the table…",
  "friends.rules.two": "Two players",
  "friends.rules.pairs": "In pairs",
  "friends.rules.exchange": "With the exchange",
  "friends.rules.match": "First to {target}",
  "friends.wait.two.title": "Invite a friend",
  "friends.wait.two": "Send the link, or let them scan the code. The game starts when they sit down.",
  "friends.wait.pairs.title": "Invite your friends",
  "friends.wait.pairs": "The game starts when all four seats are filled. BriscolAI can take the empty ones.",
  "friends.link": "The table’s link",
  "friends.link.short": "Table link",
  "friends.link.again": "Anyone with this link can take an empty seat.",
  "friends.qr": "The link as a QR code",
  "friends.copy": "Copy link",
  "friends.share": "Share",
  "friends.local": "This link works only on this device. For others, open the game by this computer’s network address.",
  "friends.join.title": "A seat is waiting for you",
  "friends.join.with": "Play with {names}",
  "friends.join.pairs": "Choose a seat. The other seat of that pair is your partner’s.",
  "friends.sit": "Sit down and play",
  "friends.sit_here": "Sit here",
  "friends.move_here": "Move here",
  "friends.pair": "Pair {number}",
  "friends.start": "Start with BriscolAI",
  "friends.unnamed": "Friend {number}",
  "friends.full.title": "This table is full",
  "friends.full": "Every seat is taken.",
  "friends.gone.title": "No table here",
  "friends.another": "Make a new table",

  // At the table
  "friends.title": "Briscola · with friends",
  "friends.title.turn": "● Your turn · Briscola",
  "friends.sound": "Sound on your turn",
  "friends.sound.on": "On",
  "friends.sound.off": "Off",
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
  "friends.seal.whole": "✓ Checked: the deck was fixed before your first card.",
  "friends.seal.late": "✓ Checked: the deck didn’t change after this tab joined the game.",
  "friends.seal.unseen": "The deck wasn’t checked: this tab came after the last card.",
  "friends.seal.broken": "Warning: these aren’t the cards that the server committed to. Don’t trust this game.",

  // Away, back, and leaving
  "friends.note.away": "Away",
  "friends.note.stand_in": "BriscolAI plays",
  "friends.away.wait": "{name} is away. After a minute, BriscolAI can step in.",
  "friends.away.long": "{name} is away. BriscolAI can play until they are back.",
  "friends.stand_in": "Let BriscolAI play",
  "friends.leave.title": "Leave this table?",
  "friends.leave.waiting": "Your seat will be free for someone else.",
  "friends.leave.playing": "BriscolAI will play for you. To come back, open the table’s link again.",
  "friends.leave.confirm": "Leave the table",

  // Refusals, by the server's code
  "friends.error.no_table": "The link is incomplete, or the table was deleted a day after its last move.",
  "friends.error.full": "Someone has just taken the last seat.",
  "friends.error.seat_taken": "Someone has just taken that seat.",
  "friends.error.bad_name": "A name can have up to 20 characters, all of them visible.",
  "friends.error.wrong_key": "This tab no longer holds a seat here.",
  "friends.error.not_away": "That player is back at the table.",
  "friends.error.too_soon": "Wait a moment before the next reaction.",
  "friends.error.worn_out": "This table has been played on for too long. Make a new one.",
  "friends.error.too_many_tables": "The server has no room for another table. Try again later.",
  "friends.error.off": "This server has no friends’ tables.",
  "friends.error.busy": "The server is busy. Try again in a moment.",
  "friends.error.down": "The server isn’t answering. Try again in a moment.",
  "friends.error.other": "The table has moved on, so that wasn’t done.",

  // Help. A line break starts a new paragraph.
  "friends.help.title": "At a friends’ table",
  "friends.help":
    "Here the server shuffles and deals, and sends each seat only its own cards. There are no hints and no chat, " +
    "and these games never count in BriscolAI’s record. What is said below about your browser dealing is for " +
    "games against BriscolAI alone.\n" +
    "Your seat belongs to this tab, and outlasts a reload or a lost connection. Its key is kept in the tab’s " +
    "history and not in the address, so the address is safe to send.\n" +
    "The server keeps the table’s rules, the names given, the deals, the moves and reactions, who had BriscolAI stand in, when each seat was last heard from, and a hash of each key. It stores no " +
    "network address, and deletes the table a day after its last move. Anyone with the link can see the names.\n" +
    "Before the first card, the server sends a fingerprint of the whole deck (SHA-256). After the last it shows " +
    "the deck, and this page checks that they match. That proves that no card was changed during the game. It " +
    "doesn’t prove that the shuffle was fair, or that whoever runs the server didn’t look. The check itself comes " +
    "from that server too.",
};
