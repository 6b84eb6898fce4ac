"""The belief about hidden hands, roll-outs, evaluation and the ending: what players and the review look ahead with."""
