"""The agent protocol, every player, and their names."""
