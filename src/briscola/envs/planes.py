"""The environments' observations, for use inside an agent."""

from briscola.net.planes import ALL_PLANES, FULL_SHAPE, PLANES, SHAPE, Observations, observe, observe_all, observe_seats

__all__ = ["ALL_PLANES", "FULL_SHAPE", "PLANES", "SHAPE", "Observations", "observe", "observe_all", "observe_seats"]
