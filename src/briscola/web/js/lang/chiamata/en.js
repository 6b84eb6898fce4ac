/** Chiamata, in English. */

export const en = {
  // A series
  "five.intro":
    "Five players, and eight cards each. The highest bidder calls a card, and whoever holds it is their secret partner.",
  "five.with_friends": "You play with four bots. To invite people, choose Play with friends in the menu.",
  "setting.series": "Series",
  "setting.series.5": "5 games",
  "setting.series.10": "10 games",
  "five.series.start": "Deal",
  "five.series.restart": "Start a new series instead",
  "five.series.resume": "Continue · {progress}",
  "five.series.new": "New series",
  "five.series.you": "You win the series",
  "five.series.other": "{name} wins the series",
  "five.series.shared": "A tie: {names}",
  "five.progress": "Game {number} of {games}",
  "five.scores": "Scores",
  "five.game_points": "Game points",
  "five.this_game": "Game",
  "five.total": "Total",
  "five.seats": "Round the table",

  // The auction
  "five.auction": "Auction",
  "five.no_bid": "No bid yet",
  "five.standing": "Highest bid: {bid} ({name})",
  "five.bid.points": "the two, with {points} points",
  "five.pass": "Pass",
  "five.passed": "Passed",
  "five.more": "More points…",
  "five.points.title": "The two, with more points",
  "five.points.line": "You will call a two, and your side must take this many points. From 71, the stake goes up.",
  "five.status.bid": "Bid, or pass",
  "five.status.call": "Call a card",
  "five.status.bidding": "{name} to bid",
  "five.status.calling": "{name} to call a card",
  "five.note.bid": "Name the rank that you would call. A weaker one outbids a stronger.",
  "five.note.call": "Its suit is trumps, and its holder is your partner.",
  "five.call.own": "Play alone",
  "five.pass.you": "You pass.",
  "five.pass.other": "{name} passes.",
  "five.bid.you": "You bid {what}.",
  "five.bid.other": "{name} bids {what}.",
  "five.call.you": "You call {what}.",
  "five.call.other": "{name} calls {what}.",
  "five.do.pass": "pass",
  "five.do.bid": "bid {what}",
  "five.do.call": "call {what}",
  "five.do.card": "play {what}",

  // The play
  "five.called": "Called: {card}",
  "five.needs": "The caller’s side needs {target} points",
  "five.race": "Caller’s side {points} of {target} · defenders {others}",
  "five.stake": "The game points count ×{stake}",
  "five.role.caller": "Caller",
  "five.role.alone": "Alone",
  "five.role.partner": "Partner",
  "five.role.defender": "Defender",
  "five.you.caller": "Whoever holds the called card is on your side.",
  "five.you.alone": "You hold the called card: you play alone, and nobody knows.",
  "five.you.partner": "You hold the called card: you are the secret partner.",
  "five.you.defender": "You defend. One of the others may be the secret partner.",
  "five.is.partner.you": "You are the partner",
  "five.is.partner.other": "{name} is the partner",
  "five.is.alone.you": "You play alone",
  "five.is.alone.other": "{name} plays alone",
  "five.against": "against",
  "five.hint": "Hint: {move}",
  "five.hint.points": "The game points that you can expect.",
  "five.hint.chance": "Your side’s chance to win.",
  "five.hint.suspect": "Chance to win. Top suspect: {name}, {chance}.",
  "five.worth": "Game points to expect: {worth}",

  // The end of a game
  "five.end.lost": "You lose",
  "five.end.callers": "The caller wins",
  "five.end.defenders": "The defenders win",
  "five.end.passed": "All five passed",
  "five.end.passed.line": "Nobody called, so nobody scores.",
  "five.end.made": "The bid is made: {points} points, with {target} needed.",
  "five.end.sweep": "One side took every point.",
  "five.end.failed": "The bid fails: {points} points, with {target} needed.",

  // The review
  "five.review.yours": "Your play",
  "five.review.clean": "No bid or card was a slip.",
  "five.review.slips": "Game points lost to slips: {loss}.",
  "five.review.better": "Better: {move}.",
  "five.review.trick": "Trick {trick}",
  "five.review.suspects": "Who was the partner?",
  "five.review.suspects.line": "Whom BriscolAI would have suspected, after the call and after each trick.",
  "five.review.viewer": "Seen from",
  "five.review.your_seat": "Your seat",
  "five.review.call": "Call",
  "five.review.giveaway":
    "In trick {trick}, {card} gave the partner away: the suspicion rose from {before} to {after}.",
  "five.review.hidden":
    "The partner stayed hidden until {card} itself fell, in trick {trick}. Until then the suspicion was {before}.",
  "five.review.auction_told": "The auction alone gave the partner away.",
  "five.review.all": "Every move",
  "five.review.method":
    "Each move is judged on what that player could see, by the game points that it gave up on average. An inaccuracy " +
    "gives up 0.08 or more, a mistake 0.2, and a blunder 0.4.",

  // Help. A line break starts a new paragraph.
  "five.help.idea.title": "Briscola for five",
  "five.help.idea":
    "The cards, their points and the tricks are those of Briscola for two. But all forty cards are dealt, eight to " +
    "each player, so there is no deck and no face-up card.\n" +
    "An auction decides who calls a card. Its suit is trumps, and whoever holds it is the caller’s partner. Those two " +
    "need 61 of the 120 points, and the other three try to stop them. Only the partner knows the sides, until the " +
    "called card is played.",
  "five.help.auction.title": "The auction",
  "five.help.auction":
    "On your turn, pass for good, or name the rank of the card that you would call. Don’t name its suit yet. Each bid " +
    "must be a weaker card than the last, in the order below, and you may skip any.\n" +
    "After the two, you bid the two with more points: 62, 63, and so on up to 120. The last bidder left is the " +
    "caller. If all five pass, nobody scores.",
  "five.help.call.title": "The call",
  "five.help.call":
    "The caller picks the suit. With the ace, the three and two more of one suit, bid the king, and call " +
    "that suit’s. It is trumps, and your side has the best three of them.\n" +
    "If you call a card that you hold, you play alone against four.",
  "five.help.play.title": "The eight tricks",
  "five.help.play":
    "Whoever spoke first in the auction leads. Play any card: the strongest trump takes the trick, or else the " +
    "strongest card of the suit led. Nobody draws.\n" +
    "The called card is shown above the table, and each player’s points by their name. Gold marks your side and red " +
    "the other, as far as you can know them.",
  "five.help.score.title": "Game points",
  "five.help.score":
    "If the bid is made, the caller scores +2, the partner +1, and each defender −1. If it fails, the signs are " +
    "turned round. A caller alone wins or loses 4.\n" +
    "A bid from 71 doubles these, one from 81 trebles them, and so on. They double again if a side takes all 120 " +
    "points. The highest total after five or ten games wins the series. Houses differ, and these rules are ours.",
  "five.help.tips.title": "To begin with",
  "five.help.tips":
    "Bid with four or more cards of one suit, its ace or three among them. Otherwise pass.\n" +
    "Watch who puts aces and threes on the caller’s tricks: that is probably the partner. If you are the partner, " +
    "keep the called card until it wins something, and let the defenders feed your tricks by mistake.",
  "five.help.keys.title": "Controls",
  "five.help.keys":
    "Tap a bid or a card. On a keyboard, choose with the arrows and press Enter. P passes, and 1 to 8 play a card. " +
    "Against the bots, Hint advises on bids, the call and cards.",
  "five.help.sent.title": "What is kept and sent",
  "five.help.sent":
    "Against the bots, your browser deals. For each bot’s move it sends that seat’s own hand and the moves so far, so " +
    "a bot knows no more of the partner than you would in its seat. Hint sends your hand, and Review the whole game. " +
    "No result is sent, and the series stays in this tab’s history entry.",
};
