"""The database that results and live tables share: reaching it, and its schema."""
