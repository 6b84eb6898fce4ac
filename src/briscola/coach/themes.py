"""What a position teaches. A puzzle's theme and a player's habit are both a family of the review's reasons."""

from typing import NamedTuple


class Theme(NamedTuple):
    habit: str  # what someone does who often slips in this way
    reasons: tuple[str, ...]
    puzzles: str = ""  # the page's name for its puzzles, if there are enough to practise on


THEMES = {
    "ending": Theme("Miscounting the last three tricks", ("endgame", "endgame_draw"), "Exact endings"),
    "score": Theme("Overlooking a trick that decides the game", ("missed_win", "gave_game"), "Reaching 61"),
    "face_up": Theme("Giving away the face-up card", ("gave_face_up", "face_up_lead"), "The face-up card"),
    "take": Theme("Letting good tricks go", ("missed_trick", "missed_contest", "missed_lead"), "Worth taking"),
    "cash": Theme("Holding on to points too long", ("missed_points", "safe_points", "stuck_points"), "Points home"),
    "discard": Theme(
        "Throwing good cards on their tricks", ("gave_points", "hopeful_points", "threw_trump"), "What to throw"
    ),
    "trumps": Theme(
        "Spending trumps too freely", ("spent_trump", "high_trump", "keep_trump", "led_trump"), "Keeping trumps"
    ),
    "duck": Theme("Taking the lead for too little", ("took_lead",), "Leaving them the lead"),
    "loads": Theme("Putting points at risk", ("risky_lead", "risky_points"), "Loads at risk"),
    "suits": Theme("Inviting their aces and threes", ("open_suit", "open_load"), "The safe suit"),
    "strong": Theme("Making tricks easy for them to take", ("surer_trick", "easy_lead"), "Holding the trick"),
    "partner": Theme("Not playing for the partner", ("over_partner", "missed_load", "trust_partner"), "Your partner"),
    "keep": Theme("Keeping the wrong card", ("keep_master", "keep_cheap", "keep_higher")),
    "exchange": Theme("Missing the exchange", ("missed_exchange",)),
}
THEME_OF = {code: name for name, theme in THEMES.items() for code in theme.reasons}
"""By the code of a reason."""
