"""A request allowance for each address, kept in memory only."""

import ipaddress
import time
from collections import OrderedDict
from collections.abc import Callable

MAX_ADDRESSES = 50_000
_MINUTE = 60 * 10**9


class RateLimit:
    """A token bucket that holds a minute's requests and refills evenly.

    An address is kept as the time at which its bucket will be full again, and dropped after that.
    """

    def __init__(self, per_minute: int, clock: Callable[[], int] = time.monotonic_ns) -> None:
        self._per_minute, self._clock = per_minute, clock
        self._full_at: OrderedDict[str, int] = OrderedDict()  # the longest idle first

    def __len__(self) -> int:
        return len(self._full_at)

    def wait(self, address: str, cost: int = 1) -> float:
        """Take `cost` requests from the allowance and return 0, or take none and return the seconds to wait."""
        now, key = self._clock(), _household(address)
        full_at = max(now, self._full_at.get(key, now)) + _MINUTE * min(cost, self._per_minute) // self._per_minute
        if full_at > now + _MINUTE:
            return (full_at - now - _MINUTE) / 1e9
        self._full_at[key] = full_at
        self._full_at.move_to_end(key)
        while self._full_at and (len(self) > MAX_ADDRESSES or next(iter(self._full_at.values())) <= now):
            self._full_at.popitem(last=False)
        return 0


def _household(address: str) -> str:
    """An IPv4 address, or the /64 around an IPv6 one: a single subscriber holds all of that."""
    if ":" not in address:
        return address[:64]
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address[:64]
    return str(parsed.ipv4_mapped or parsed.packed[:8].hex())
