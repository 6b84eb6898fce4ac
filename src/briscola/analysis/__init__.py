"""Advice, the review of a game, and the luck study."""
