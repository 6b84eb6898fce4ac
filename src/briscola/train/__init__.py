"""Training. The only code that uses JAX."""
