"""The review of a scoresheet: the hands that its tricks allow, and what can honestly be said over all of them."""
