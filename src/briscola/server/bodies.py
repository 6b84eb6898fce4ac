"""Requests' bodies: their limits, and their place in the OpenAPI document.

Routes read their own bodies, to limit their nesting and to accept them under any content type.
"""

import asyncio
from collections.abc import Sequence
from typing import Any

from fastapi import Request
from pydantic import BaseModel

from briscola.game.documents import MAX_BYTES
from briscola.server.refusal import Refusal
from briscola.server.schemas import Problem

ARRIVAL_SECONDS = 15.0

_RETRY = {"headers": {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}}
_PROBLEMS: dict[int, dict[str, Any]] = {
    401: {"description": "The seat's key is missing."},
    403: {"description": "A page of another site sent it, or the key holds no seat."},
    404: {"description": "There is no such table."},
    409: {"description": "The table's state does not allow it."},
    413: {"description": "The body is over 64 KB, or a spreadsheet for review over 512 KB."},
    422: {"description": "The request cannot be used."},
    429: {"description": "This address is over its rate limit.", **_RETRY},
    503: {"description": "The server is overloaded, or its database is unavailable. Nothing was stored.", **_RETRY},
    504: {"description": "The database stopped answering, and may or may not have stored it.", **_RETRY},
}


async def body_of(request: Request) -> bytes:
    try:
        async with asyncio.timeout(ARRIVAL_SECONDS):
            return await request.body()
    except TimeoutError:
        raise Refusal(408, "too_slow", f"the request body took over {ARRIVAL_SECONDS:g} s to arrive") from None


def takes(
    body: type[BaseModel], *statuses: int, headers: Sequence[Any] = (), required: bool = True, most: int = MAX_BYTES
) -> dict[str, Any]:
    """The arguments of a route that takes this body, and may refuse with these statuses besides the usual ones."""
    content = {"application/json": {"schema": body.model_json_schema()}}
    return {
        "max_body_size": most,
        "openapi_extra": {"requestBody": {"required": required, "content": content}, "parameters": list(headers)},
        "responses": problems(403, 413, 422, 429, 503, *statuses),
    }


def problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Problem, **_PROBLEMS[status]} for status in sorted(statuses)}
