"""Live tables over HTTP: the routes, and what each worker does to keep tables moving and their players told."""
