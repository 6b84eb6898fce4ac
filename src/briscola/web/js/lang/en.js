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
  "card.the.N": "the {card}",
  "card.back": "Face-down card",
  "card.trump": "{card}, trump",
  "card.none": "No card",

  // The table
  you: "You",
  "seat.you": "South",
  "seat.right": "East",
  "seat.top": "North",
  "seat.left": "West",
  "seat.bottom-right": "South-East",
  "seat.top-right": "North-East",
  "seat.top-left": "North-West",
  "seat.bottom-left": "South-West",
  "seat.player": "Player",
  "seat.partner": "Partner",
  "seat.opponent": "Opponent",
  "plate.retry": "Second try",
  "side.ours": "Us",
  "side.theirs": "Them",
  points: "{points} points",
  "score.hidden": "Score hidden",
  "hand.you": "Your hand",
  "hand.other": "{name}’s hand",
  "table.trick": "The trick",
  "deck.count": "Cards left to draw: {count}",
  "deck.line": "Briscola: {suit}",
  "deck.empty": "Deck empty",
  "deck.exact": "Deck empty · exact endgame",
  "deck.trumps": "Trumps are {suit}",
  "tally.title": "This tab",
  "tally.short": "{win} W · {draw} D · {loss} L",
  "tally.long": "In this tab: won {win}, drawn {draw}, lost {loss}",
  "match.wins": "Games won in this match: {count} of {target}",
  "action.new": "New game",
  "action.next": "Next game",
  "action.new_match": "New match",
  "action.home": "Play BriscolAI",
  "action.friends": "Play with friends",
  "action.real": "A real game",
  "action.exchange": "Exchange",
  "action.help": "How to play",
  "action.menu": "Menu",
  "action.settings": "Settings",
  "action.hint": "Hint",
  "action.last": "Last trick",
  "action.show": "Show hand",
  "action.review": "Review",
  "action.review_match": "Review the match",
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
  "action.real_game": "Back to the first try",
  "action.try_now": "Try now",
  "action.send_now": "Send now",
  "branch.label": "Which game",
  "branch.real": "First try",
  "status.starting": "BriscolAI is getting ready…",
  "status.dealing": "Dealing…",
  "status.lead": "Your lead",
  "status.answer": "Your turn",
  "status.thinking": "{name} is thinking…",
  "status.waiting": "{name} to play",
  "status.exchange": "An exchange",
  "takes.you": "You take the trick",
  "takes.other": "{name} takes the trick",
  "took.you": "You took the trick",
  "took.other": "{name} took the trick",
  "winning.you": "You are winning the trick",
  "winning.other": "{name} is winning the trick",
  "plays.you": "You play {card}.",
  "plays.other": "{name} plays {card}.",
  "exchanges.you": "You give {given} for {taken}.",
  "exchanges.other": "{name} gives {given} for {taken}.",
  "drew_face_up.you": "You drew the face-up card.",
  "drew_face_up.other": "{name} drew the face-up card.",
  "exchange.name": "the exchange",
  "exchange.label": "Exchange {given} for {taken}",
  "exchange.ask.title": "Exchange it, or play it?",
  "exchange.ask": "You may give {given} for {taken}, and then play a card.",
  "exchange.ask.play": "Play it",
  "note.first": "Pick any card. You need not follow suit.",
  "note.known": "A known deal: this game sends no result.",
  "note.outside": "A known deal: it doesn’t count in the match.",
  "note.exchange": "You may give {given} for the face-up card.",
  "note.exchange.short": "You may exchange.",
  "note.starting": "A first start takes up to a minute.",
  "note.starting.turn": "BriscolAI is getting ready, which takes up to a minute.",
  "note.last_draw": "Whoever loses this trick draws the face-up card.",
  "note.last_draw.pairs": "After this trick, the last to draw gets the face-up card.",
  "trouble.slow": "The server is slow",
  "trouble.down": "The server isn’t answering",
  "trouble.busy": "The server is busy",
  "trouble.refused": "The server can’t play this game",
  "trouble.other_rules": "Choose another in the menu.",
  "trouble.waiting": "Your game is safe. Still waiting…",
  "trouble.retrying": "Your game is safe. Trying again in {seconds} s.",
  "trouble.loading": "The cards haven’t loaded. Trying again in {seconds} s.",
  "hint.asking": "Working out a hint…",
  "hint.failed": "No hint came. Try again in a moment.",
  "hint.best": "Hint: play {card}",
  "hint.exchange": "Hint: make the exchange",
  "hint.any": "Hint: any card will do",
  "hint.legend": "Your chance to win, with a draw as half.",
  "hint.chance": "{card}, chance to win {chance}",
  "hint.draw": "Draw",
  "hint.certain_draw": "{card}, a certain draw",
  "retry.prompt": "Find a better move than {move}.",
  "retry.best": "Well found! Your chance: {chance}, up from {before}.",
  "retry.better": "Better ({chance}), but not the best move.",
  "retry.no_better": "No better: {chance}, against {before}.",
  "retry.same": "That is the move you made before.",
  "retry.draw": "a draw",
  "last.led": "Led",

  // What a screen reader hears
  "say.face_up": "The face-up card is {card}.",
  "say.hand": "Your hand: {hand}.",
  "say.partner": "Your partner is {name}.",
  "say.partners_hand": "Your partner’s hand: {hand}.",
  "say.draws": "You draw {card}.",

  // The end of a game
  "end.win.you": "You win",
  "end.win.ours": "Your pair wins",
  "end.win.theirs": "The other pair wins",
  "end.win.one": "{name} wins",
  "end.win.player": "The player wins",
  "end.win.pair": "{name} win",
  "end.draw": "A draw",
  "origin.deal": "A known deal",
  "origin.file": "A saved game",
  "origin.link": "A shared game",
  "origin.retry": "Second try",
  "end.match": "Match {win}–{loss}, first to {target}",
  "end.match.title": "The match is over",
  "end.match.you": "You win the match {score}",
  "end.match.ours": "Your pair wins the match {score}",
  "end.match.theirs": "The other pair wins the match {score}",
  "end.match.one": "{name} wins the match {score}",
  "end.match.pair": "{name} win the match {score}",
  "end.outside": "The match still stands at {win}–{loss}",
  "offer.easier": "A hard table? Try {level}",
  "offer.harder": "On a winning run? Try {level}",
  "report.sending": "Sending the result…",
  "report.sent": "Result sent.",
  "report.waiting": "Not sent yet. The result will go once the server is back.",
  "report.refused": "The server refused the result.",
  "report.unsent": "Results still to send: {count}",
  "unrated.rules": "No result sent: only two-player games without the exchange count.",
  "unrated.level": "No result sent: only Champion games count.",
  "unrated.hint": "No result sent: you asked for a hint.",
  "unrated.known": "No result sent: the deal was known.",
  "unrated.retry": "No result sent for a second try.",
  "unrated.copy": "No result sent: this game was also played in another tab.",
  "link.copied": "Link copied",
  "link.manual": "Copy this link",
  "leave.game.title": "Leave this game?",
  "leave.game.body": "It isn’t finished, and will be lost.",
  "leave.game.confirm": "Leave the game",
  "leave.forfeit.title": "Forfeit this game?",
  "leave.forfeit.body": "Leaving it counts as a loss in the match, which stands at {win}–{loss}.",
  "leave.forfeit.confirm": "Forfeit",
  "leave.match.title": "End this match?",
  "leave.match.body": "It stands at {win}–{loss}, and can’t go on after this change.",
  "leave.match.confirm": "End the match",
  "leave.stay": "Keep playing",

  // The menu
  "game.briscola": "Briscola",
  "game.briscola.line": "Two players. The classic game.",
  "game.brisca": "Brisca",
  "game.brisca.line": "Two players, with the exchange of the face-up card.",
  "game.briscola-pairs": "Briscola in pairs",
  "game.briscola-pairs.line": "You and a partner against two.",
  "game.brisca-pairs": "Brisca in pairs",
  "game.brisca-pairs.line": "In pairs, with the exchange of the face-up card.",
  "menu.game": "Game",
  "menu.others": "Other ways to play",
  "menu.friends": "Make a table, and send them its link.",
  "menu.real": "Follow a game played with real cards.",
  "menu.open": "A saved game, or a scoresheet.",
  "menu.save": "A game saved before its end sends no result, because the file shows the deck.",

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
  "level.partner": "Your partner always plays well.",
  "setting.match": "Match",
  "setting.match.1": "Single game",
  "setting.match.2": "First to 2",
  "setting.match.3": "First to 3",
  "setting.cards": "Cards",
  "setting.cards.south": "Neapolitan",
  "cards.south": "As in Naples and Piacenza",
  "setting.cards.spanish": "Spanish",
  "cards.spanish": "Numbered up to 12",
  "setting.cards.north": "Trevisan",
  "cards.north": "Long and narrow, as in Veneto",
  "setting.cards.french": "French",
  "cards.french": "As in Milan and Genoa. Large indices",
  "setting.cards.house": "House",
  "cards.house": "This site’s own cards",
  "cards.loading": "Fetching these cards…",
  "setting.sound": "Sound",
  "setting.sound.on": "On",
  "setting.sound.off": "Off",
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
  "settings.note": "Settings live in the address: bookmark it to keep them.",

  // Files and links
  "error.file": "This file can’t be opened",
  "error.link": "This link can’t be opened",
  "error.entry": "The game couldn’t be restored",
  "error.entry.body":
    "What this tab had kept is damaged, or comes from a newer version of this page. A new game has been dealt.",
  "error.too_large": "It is larger than 64 KB, and no game record is that long.",
  "error.empty": "It is empty.",
  "error.unreadable": "The browser couldn’t read it.",
  "error.cut_off": "It is cut off before its end.",
  "error.not_record": "It isn’t a Briscola game record.",
  "error.newer": "It is in a newer format than this page reads.",
  "error.rules": "It is for other rules than this page plays.",
  "error.seat": "Its player_seat must be a whole number from 0 to {count}.",
  "error.spelling": "“{text}” isn’t in the plain notation that the page reads, such as Ad, 3c or Nb.",
  "error.spelling.offer": "The server reads card names too: ask for a review, and the game is sent to it and opened.",
  "error.deal_size": "A deal has 40 cards, and this one has {count}.",
  "error.twice": "The deal holds {card} twice.",
  "error.too_many_moves": "A game plays 40 cards, and this one plays {count}.",
  "error.not_in_hand": "In trick {trick}, {card} is played by someone who doesn’t hold it.",
  "error.exchange": "In trick {trick}, {card} is exchanged when the rules don’t allow it.",
  "error.link_damaged": "It is cut off or damaged. Ask for it again.",
  "error.link_newer": "It was made by a newer version of this page.",
  "error.review": "No review came",
  "error.review.off": "This server doesn’t give reviews.",
  "error.feature": "It couldn’t be loaded: the server isn’t answering. Try again in a moment, or reload the page.",
  "error.server.later": "The server is busy or not answering. Your game is safe: try again in a moment.",
  "error.server.bad_input": "The server couldn’t read the game.",
  "error.server.bad_card": "The server couldn’t read the game: something in it isn’t a card.",
  "error.server.illegal_move": "The server couldn’t read the game: one of its moves isn’t possible.",
  "error.server.too_large": "It is too large for the server.",
  "error.server.detail": "The server’s own words",

  // Help. A line break starts a new paragraph, or a new item of a list.
  "help.aim.title": "The aim",
  "help.aim": "Win tricks that hold valuable cards. The deck has 120 points, and whoever takes 61 or more wins.",
  "help.deck.title": "The deck",
  "help.deck":
    "Forty cards in four suits. Each suit has an ace, the numbers two to seven, and three figures: {courts}. Every player holds three cards.",
  "help.points.title": "Points and pecking order",
  "help.points":
    "Here is a suit from strongest to weakest, with each card’s points. Mind the three: only the ace beats it. " +
    "The deck holds 120 points in all.",
  "help.trump.title": "The trump",
  "help.trump":
    "After the deal, one card goes face up under the deck. Its suit is the briscola, or trump, and beats every " +
    "other suit.",
  "help.trick.title": "Winning a trick",
  "help.trick":
    "One player leads a card, and the others in turn play any card: you never have to follow suit. The strongest " +
    "trump wins the trick. If there is none, the strongest card of the suit that was led wins. The winner keeps " +
    "the points of all its cards.",
  "help.draw.title": "Drawing",
  "help.draw":
    "After each trick everyone draws a card. The winner draws first and leads next. The face-up card is drawn " +
    "last of all: with two players, it goes to whoever loses trick 17.",
  "help.end.title": "The end",
  "help.end":
    "The last three tricks are played without drawing. Then 61 points win, and 60 each is a draw. The first lead " +
    "passes to the next player from game to game.",
  "help.pairs.title": "Four, in pairs",
  "help.pairs":
    "Choose a game in pairs in the menu. Your partner sits opposite you, and your points are added together. Play " +
    "goes anticlockwise, and a game has ten tricks. The best card so far has a ring: gold if it is your side’s, " +
    "and red if it is theirs.\n" +
    "There are no signals. Once the deck is empty, partners see each other’s hands.",
  "help.exchange.title": "The exchange",
  "help.exchange":
    "This is Brisca, in the menu. Once your side has won a trick, you may take the face-up card on your turn, before " +
    "you play. Give the seven of trumps for an ace, a three or a figure, or the two of trumps for a four, five, " +
    "six or seven.\n" +
    "The face-up card lights up when you may. You never have to, and you still play a card afterwards. Whoever " +
    "takes it holds it face up, since everyone saw it. Houses differ on this rule, and this is ours.",
  "help.match.title": "Matches",
  "help.match":
    "A match goes to the first side to win two games, or three. A drawn game counts for neither. Leaving a game " +
    "forfeits it. A known deal or a second try doesn’t count, and the match waits for you.",
  "help.keys.title": "Controls",
  "help.keys":
    "Tap or click a card to play it, and the face-up card to exchange it. On a keyboard, 1, 2 and 3 play a card " +
    "and X exchanges; or choose with the arrows and press Enter. In a review, the arrows step through the tricks.",
  "help.ai.title": "How BriscolAI plays",
  "help.ai":
    "BriscolAI is a neural network that learnt only by playing against itself. It sees what a person in its seat " +
    "would see, and never the deck.\n" +
    "Champion infers the likely hands from the cards played, and looks ahead. Expert is the network alone. Club " +
    "and Beginner are the network with human-like slips. In pairs the level is your opponents’: your partner is " +
    "never below Expert.\n" +
    "With two players, once the deck is empty, anyone who counts cards knows both hands. Every level then plays " +
    "the last three tricks exactly, here in your browser, unless the server was set up with an opponent of its " +
    "own. In pairs some cards stay hidden, so the ending is still an estimate.",
  "help.kept.title": "What your browser keeps",
  "help.kept":
    "Against BriscolAI, in puzzles and in a real game, the game, the match, results still to send and your " +
    "progress stay in this tab’s own history entry, for as long as the tab. There is no cookie and no web storage, " +
    "and the tab’s random number is never kept.\n" +
    "At a friends’ table, the browser keeps your seat’s key from the moment that you sit down, and no longer than " +
    "the table.\n" +
    "The address holds your settings, and what someone chose to share. It never holds a hand in play, a name or a " +
    "key.",
  "help.sent.title": "Exactly what is sent",
  "help.sent":
    "Against BriscolAI, your browser shuffles and deals. For each of BriscolAI’s moves it sends that seat’s own " +
    "hand, the face-up card, the moves so far, the rules and the level: never the deck. Your hand goes only with " +
    "your partner’s moves in the last three tricks of pairs, when partners see each other’s cards. You can check " +
    "this in your browser’s network panel.\n" +
    "When a game ends it sends five things: your score, BriscolAI’s score, who led the first trick, whether Show " +
    "hand was used at any time, and a random number made when this tab loaded. The server keeps them with the day " +
    "and which opponent it was serving.\n" +
    "A result that can’t be sent is tried again for as long as the tab is open. It carries a second random number, " +
    "so that it is never counted twice. The server keeps that for a week, apart from the result.\n" +
    "Only two-player Champion games without the exchange, on fresh deals, send a result. A game with a hint, a " +
    "second try or a known deal sends none.\n" +
    "Hint sends what you can see: your hand, the face-up card and the moves so far. A whole game, or the games of " +
    "a match, go to the server only when you ask for a review. None of this is ever stored or logged. A scoresheet " +
    "that you open, or a real game that you review, goes to the server in the same way, with its names.\n" +
    "Nothing loads from another site. A copied link holds its cards after the #, a part that browsers don’t send.\n" +
    "All of this is about games against BriscolAI. At a friends’ table the server deals, and keeps that table’s " +
    "names and games until a day after the last move. The help there says more.",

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
  "record.version": "{name}, version {version}",
  "record.show_hand": "With Show hand, counted apart",
  "record.notes":
    "Wins and losses are BriscolAI’s, at Champion level on fresh deals. The score counts a win as 1 and a draw as " +
    "a half.\n" +
    "Results are self-reported by players’ browsers, and can’t be verified. Abandoned games are missing.\n" +
    "The interval treats the games of one tab as one group, so that one tab can’t make the score look certain.",
};
