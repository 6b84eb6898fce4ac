/** English. Its keys are the ones that every language must have. */

export const en = {
  // Cards
  "game.name": "Briscola",
  "page.title": "Briscola · play against BriscolAI",
  "suit.d": "coins",
  "suit.c": "cups",
  "suit.s": "swords",
  "suit.b": "clubs",
  "suit.table.d": "Denari",
  "suit.table.c": "Coppe",
  "suit.table.s": "Spade",
  "suit.table.b": "Bastoni",
  "rank.A": "ace",
  "rank.2": "two",
  "rank.3": "three",
  "rank.4": "four",
  "rank.5": "five",
  "rank.6": "six",
  "rank.7": "seven",
  "rank.J": "jack",
  "rank.N": "knight",
  "rank.K": "king",
  "index.A": "A",
  "index.J": "J",
  "index.N": "N",
  "index.K": "K",
  "card.name": "{rank} of {suit}",
  "card.the": "the {card}",
  "card.the.A": "the {card}",
  "card.the.J": "the {card}",
  "card.back": "Face-down card",
  "card.trump": "{card}, trump",
  "card.none": "No card",

  // The table
  you: "You",
  points: "{points} points",
  "score.hidden": "Score hidden",
  "hand.you": "Your hand",
  "hand.ai": "BriscolAI’s hand",
  "table.trick": "The trick",
  "deck.count": "Cards left to draw: {count}",
  "deck.line": "Briscola: {suit}",
  "deck.empty": "Deck empty · exact endgame",
  "deck.trumps": "Trumps are {suit}",
  "tally.short": "Games {win}–{loss}",
  "tally.long": "In this tab: won {win}, drawn {draw}, lost {loss}",
  "match.wins": "Games won in this match: {count} of {target}",
  "action.new": "New game",
  "action.next": "Next game",
  "action.new_match": "New match",
  "action.help": "How to play",
  "action.menu": "Settings",
  "action.hint": "Hint",
  "action.last": "Last trick",
  "action.show": "Show hand",
  "action.review": "Review",
  "action.reviewing": "Reviewing…",
  "action.save": "Save game",
  "action.open": "Open game",
  "action.link_game": "Copy game link",
  "action.link_deal": "Copy deal link",
  "action.same_deal": "Play this deal",
  "action.close": "Close",
  "action.cancel": "Cancel",
  "action.table": "Back to the table",
  "action.continue": "Continue the game",
  "action.retry": "Try again",
  "status.dealing": "Dealing…",
  "status.lead": "Your lead",
  "status.answer": "Your turn",
  "status.thinking": "BriscolAI is thinking…",
  "status.takes.you": "You take the trick",
  "status.takes.ai": "BriscolAI takes the trick",
  "note.first": "Pick any card. You need not follow suit.",
  "note.known": "A shared deal: this game sends no result.",
  "note.last_draw": "Whoever loses this trick draws the face-up card.",
  "note.face_up.you": "You drew the face-up card.",
  "note.face_up.ai": "BriscolAI drew the face-up card.",
  "trouble.slow": "The server is slow",
  "trouble.down": "The server isn’t answering",
  "trouble.busy": "The server is busy",
  "trouble.waiting": "Your game is safe. Still waiting…",
  "trouble.retrying": "Your game is safe. Trying again in {seconds} s.",
  "hint.asking": "Working out a hint…",
  "hint.failed": "No hint came. Try again in a moment.",
  "hint.best": "Hint: play {card}",
  "hint.legend": "Each figure is your chance to win.",
  "hint.chance": "{card}, chance to win {chance}",
  "retry.prompt": "Find a better card than {card}.",
  "retry.best": "Well found! {chance} to win, up from {before}.",
  "retry.better": "Better ({chance}), but not the best card.",
  "retry.no_better": "No better: {chance} to win, against {before}.",
  "retry.same": "That is the card you played before.",
  "last.led": "Led",
  "last.answered": "Answered",
  "last.took.you": "You took the trick",
  "last.took.ai": "BriscolAI took the trick",

  // What a screen reader hears
  "say.deal": "The face-up card is {card}. Your hand: {hand}.",
  "say.plays.you": "You play {card}.",
  "say.plays.ai": "BriscolAI plays {card}.",
  "say.draws": "You draw {card}.",
  "say.score": "You {you}, BriscolAI {ai}.",

  // The end of a game
  "end.win": "You win",
  "end.loss": "BriscolAI wins",
  "end.draw": "A draw",
  "end.opened": "A saved game",
  "end.retry": "Second try",
  "end.match": "Match {win}–{loss}, first to {target}",
  "end.match.win": "You win the match {win}–{loss}",
  "end.match.loss": "BriscolAI wins the match {loss}–{win}",
  "report.sending": "Sending the result…",
  "report.sent": "Result sent.",
  "report.failed": "The result couldn’t be sent.",
  "unrated.level": "No result sent: only Champion games count.",
  "unrated.hint": "No result sent: you asked for a hint.",
  "unrated.known": "No result sent: the deal was known.",
  "unrated.retry": "No result sent for a second try.",
  "link.copied": "Link copied",
  "link.manual": "Copy this link",
  "leave.title": "Leave this game?",
  "leave.body": "It isn’t finished, and will be lost.",
  "leave.confirm": "Leave the game",
  "leave.stay": "Keep playing",

  // Settings
  "setting.level": "Level",
  "setting.level.beginner": "Beginner",
  "setting.level.club": "Club",
  "setting.level.expert": "Expert",
  "setting.level.champion": "Champion",
  "level.beginner": "Slips often, as someone new to the game does.",
  "level.club": "A sound player who slips now and then.",
  "level.expert": "The network alone, with no slips added.",
  "level.champion": "Full strength: reads your play and looks ahead.",
  "setting.match": "Match",
  "setting.match.1": "Single game",
  "setting.match.2": "First to 2",
  "setting.match.3": "First to 3",
  "setting.pace": "Pace",
  "setting.pace.slow": "Slow",
  "setting.pace.normal": "Normal",
  "setting.pace.fast": "Fast",
  "setting.score": "Running score",
  "setting.score.show": "Shown",
  "setting.score.hide": "Hidden",
  "setting.lang": "Language",
  "setting.lang.en": "English",
  "setting.lang.it": "Italiano",
  "setting.lang.es": "Español",
  "menu.note":
    "Settings live in the address: bookmark it to keep them. A game saved before its end sends no result, because " +
    "the file shows the deck.",

  // Files and links
  "error.file": "This file can’t be opened",
  "error.link": "This link can’t be opened",
  "error.too_large": "It is larger than 64 KB, and no game record is that long.",
  "error.empty": "It is empty.",
  "error.unreadable": "The browser couldn’t read it.",
  "error.cut_off": "It is cut off before its end.",
  "error.not_record": "It isn’t a Briscola game record.",
  "error.newer": "It is in a newer format than this page reads.",
  "error.rules": "It is for other rules than this page plays.",
  "error.seat": "Its player_seat must be 0 or 1.",
  "error.spelling": "“{text}” isn’t in the plain notation that the page reads, such as Ad, 3c or Nb.",
  "error.spelling.offer": "The server reads card names too: ask for a review, and the game is sent to it and opened.",
  "error.deal_size": "A deal has 40 cards, and this one has {count}.",
  "error.twice": "The deal holds {card} twice.",
  "error.too_many_moves": "A game has 40 moves, and this one has {count}.",
  "error.not_in_hand": "In trick {trick}, {card} is played by someone who doesn’t hold it.",
  "error.link_damaged": "It is cut off or damaged. Ask for it again.",
  "error.link_newer": "It was made by a newer version of this page.",
  "error.review": "No review came",
  "error.review.later": "The server is busy or not answering. Your game is safe: try again in a moment.",
  "error.review.off": "This server doesn’t give reviews.",
  "error.review.refused": "The server couldn’t read the game. It says: {detail}",

  // Help. A line break starts a new paragraph, or a new item of a list.
  "help.deck.title": "The deck",
  "help.deck":
    "Forty cards in four suits. Each suit has an ace, the numbers two to seven, and three figures: the jack (J), " +
    "the knight (N) and the king (K). You each hold three cards.",
  "help.points.title": "Points and pecking order",
  "help.points":
    "Here is a suit from strongest to weakest, with each card’s points. Mind the three: only the ace beats it. " +
    "The deck holds 120 points in all.",
  "help.trump.title": "The trump",
  "help.trump":
    "After the deal, one card goes face up under the deck. Its suit is the briscola, or trump, and beats every " +
    "other suit. The table uses the suits’ Italian names: denari, coppe, spade and bastoni.",
  "help.trick.title": "Winning a trick",
  "help.trick":
    "One player leads a card and the other answers with any card: you never have to follow suit. The answer wins " +
    "if it is a stronger card of the same suit, or a trump on a card that isn’t one. Otherwise the lead wins. The " +
    "winner keeps both cards’ points.",
  "help.draw.title": "Drawing",
  "help.draw":
    "After each trick you both draw a card. The winner draws first and leads next. The face-up card is drawn " +
    "last, so it goes to whoever loses trick 17.",
  "help.end.title": "The end",
  "help.end":
    "The last three tricks are played without drawing. Then 61 points win, and 60 each is a draw. The first lead " +
    "alternates from game to game.",
  "help.keys.title": "Controls",
  "help.keys":
    "Tap or click a card to play it. On a keyboard, 1, 2 and 3 play a card; or choose with the arrows and press " +
    "Enter. In a review, the arrows step through the tricks.",
  "help.ai.title": "How BriscolAI plays",
  "help.ai":
    "BriscolAI is a neural network that learnt only by playing against itself. It never sees your hand or the " +
    "deck.\n" +
    "Champion infers your likely hand from the cards played, and looks ahead. Expert is the network alone. Club " +
    "and Beginner are the network with human-like slips.\n" +
    "Once the deck is empty, anyone who counts cards knows both hands. Every level then plays the last three " +
    "tricks exactly, here in your browser.",
  "help.sent.title": "Exactly what is sent",
  "help.sent":
    "Your browser shuffles and deals. For each of BriscolAI’s moves it sends BriscolAI’s own hand, the face-up " +
    "card, the cards played and the level: never your hand or the deck. You can check this in your browser’s " +
    "network panel.\n" +
    "When a game ends it sends five things, once: your score, BriscolAI’s score, who led the first trick, whether " +
    "Show hand was used at any time, and a random number made when this tab loaded. The server keeps them with " +
    "the day and which opponent it was serving.\n" +
    "Only Champion games on fresh deals send a result. A game with a hint, a second try or a known deal sends " +
    "none.\n" +
    "Hint sends your hand, the face-up card and the cards played. The whole game goes to the server only when you " +
    "ask for a review. Neither is ever stored or logged.\n" +
    "Nothing is stored in your browser, and nothing loads from another site. A copied link holds its cards after " +
    "the #, a part that browsers don’t send.",

  // The record against people
  "record.title": "BriscolAI against people",
  "record.link": "BriscolAI’s record",
  "record.play": "Play a game",
  "record.loading": "Loading…",
  "record.failed": "The record couldn’t be loaded. Try again in a moment.",
  "record.empty": "No games have been recorded yet.",
  "record.only_shown": "No games without Show hand have been recorded yet.",
  "record.headline": "BriscolAI’s score",
  "record.range": "95% interval: {low} to {high}",
  "record.details": "In detail",
  "record.games": "Games",
  "record.wins": "Won",
  "record.draws": "Drawn",
  "record.losses": "Lost",
  "record.tabs": "Tabs",
  "record.score": "Score",
  "record.interval": "95% interval",
  "record.all": "Without Show hand",
  "record.leader.player": "The person led",
  "record.leader.ai": "BriscolAI led",
  "record.opponent": "Opponent {name}",
  "record.show_hand": "With Show hand, counted apart",
  "record.notes":
    "Wins and losses are BriscolAI’s, at Champion level on fresh deals. The score counts a win as 1 and a draw as " +
    "a half.\n" +
    "Results are self-reported by players’ browsers, and can’t be verified. Abandoned games are missing.\n" +
    "The interval treats the games of one tab as one group, so that one tab can’t make the score look certain.",
};
