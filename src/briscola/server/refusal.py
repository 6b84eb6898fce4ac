"""How the server says no."""

import math

from starlette.responses import JSONResponse


class Refusal(Exception):
    """A request that the server will not handle, or not now."""

    def __init__(self, status: int, detail: str, retry_after: float | None = None) -> None:
        super().__init__(detail)
        self.status, self.detail, self.retry_after = status, detail, retry_after

    def response(self) -> JSONResponse:
        headers = None if self.retry_after is None else {"Retry-After": str(max(1, math.ceil(self.retry_after)))}
        return JSONResponse({"detail": self.detail}, self.status, headers)
