"""Exact solvers: the last three tricks, and a whole deal with every card open."""
