"""Cards, rules, views and game records. Imports nothing else of the package."""
