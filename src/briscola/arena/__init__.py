"""Duplicate matches, intervals, ratings, and seeded shards on one machine or many."""
