"""Teaching from what the network knows: a chart to learn, puzzles, and the habits in a player's own games."""

from briscola.coach.habit import Habit, habits
from briscola.coach.puzzle import Puzzle, puzzles

__all__ = ["Habit", "Puzzle", "habits", "puzzles"]
