"""Results that people send, and BriscolAI's record against them."""
