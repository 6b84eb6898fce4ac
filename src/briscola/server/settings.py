"""What an operator can set."""

import ipaddress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from briscola.game.errors import BriscolaError, quoted

if TYPE_CHECKING:
    from briscola.server.house_deck import HouseDeck

MAX_CONNECTIONS = 4000


@dataclass(frozen=True)
class ServerSettings:
    """The options of `briscola serve`, which documents them."""

    host: str = "127.0.0.1"
    port: int = 8000
    database: str | None = None
    model: Path | None = None
    agent: str | None = None
    workers: int = 1
    rate_limit: int = 3000
    trusted_proxies: tuple[str, ...] = ()
    analysis: bool = True
    seed: int = 0
    tables: bool = True
    house_deck: "HouseDeck | None" = None

    def __post_init__(self) -> None:
        for proxy in self.trusted_proxies:
            try:
                ipaddress.ip_network(proxy)
            except ValueError:
                raise BriscolaError(
                    f"the trusted proxy {quoted(proxy)} is not an IP address or a network such as 10.0.0.0/8"
                ) from None
