"""Self-play for Chiamata. `samples` holds the method."""
