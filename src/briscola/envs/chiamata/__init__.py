"""Briscola Chiamata for PettingZoo and OpenSpiel. An action is a move's id."""
