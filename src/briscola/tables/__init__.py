"""Live tables, at which people play each other. There is no HTTP here.

A table is an append-only log in the database (`store`). `table` adds up its entries, `actions` decides which ones a
request may append, and `state` is what one seat is told. Only `variants` knows which game is being played.
"""
