"""The HTTP server: routes, limits and the results store. It keeps no game state."""
