"""Network inputs, model files and the forward pass."""
