"""`briscola train`: self-play, the exploiter and the DQN baselines."""

import typer

app = typer.Typer(help="Train a model: by self-play, against a frozen agent, or as a DQN baseline.")
