"""The measurements behind `briscola bench`."""
