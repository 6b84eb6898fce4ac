"""Scoresheets: games as an onlooker writes them down, with no deal."""
