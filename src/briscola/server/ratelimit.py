"""A request allowance for each address, kept in memory until its window ends."""

import ipaddress
import time

from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.types import Scope

from briscola.server.refusal import Refusal


class RateLimit:
    """At most `amount` of `what` from an address, in the `seconds` after its first. An amount of 0 is no limit."""

    def __init__(self, amount: int, seconds: int, what: str) -> None:
        self._limit, self._what = RateLimitItemPerSecond(amount, seconds), what
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def charge(self, scope: Scope, cost: int = 1) -> None:
        """Take `cost` from the allowance of a request's sender, or refuse and take nothing."""
        if not self._limit.amount:
            return
        address = scope["client"][0] if scope.get("client") else ""
        counter, cost = _household(address), min(cost, self._limit.amount)
        if not self._limiter.test(self._limit, counter, cost=cost):
            wait = self._limiter.get_window_stats(self._limit, counter).reset_time - time.time()
            raise Refusal(429, "rate_limited", f"too many {self._what} from this address: try again later", wait)
        self._limiter.hit(self._limit, counter, cost=cost)


def _household(address: str) -> str:
    """An IPv4 address, or the /64 around an IPv6 one: a single subscriber holds all of that."""
    if ":" not in address:
        return address
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or parsed.packed[:8].hex())
