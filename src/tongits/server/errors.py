"""Refusals, and how every error becomes a `{reason, message}` response."""

import json
import logging
from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response
from sqlalchemy.exc import OperationalError
from starlette.exceptions import HTTPException

from tongits import TongitsError

log = logging.getLogger(__name__)


class Refusal(TongitsError):
    """A request or command that changed nothing. `status` is used when it came over HTTP."""

    def __init__(self, reason: str, message: str, status: int = 400, **details: Any) -> None:
        super().__init__(reason, message, **details)
        self.status = status


class StoreUnavailable(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "store_unavailable",
            "The server can't save right now, so nothing changed. Play resumes when it can.",
            503,
        )


def no_such_table() -> Refusal:
    return Refusal("no_such_table", "There is no such table.", 404)


def stale() -> Refusal:
    return Refusal("stale", "The table has changed since you saw it.", 409)


def database_trouble(error: Exception) -> str:
    """The driver's first line. Later lines and SQLAlchemy's own text can quote stored values."""
    return str(getattr(error, "orig", None) or type(error).__name__).partition("\n")[0]


def describe_invalid(errors: Sequence[Any]) -> str:
    """Name the first field that pydantic refused, and why."""
    first = errors[0]
    field = ".".join(str(part) for part in first["loc"] if part != "body")
    cause = first["msg"].removeprefix("Value error, ")
    return (f"{field}: {cause}" if field else cause)[:300]


def problem(status: int, reason: str, message: str, details: object = None) -> Response:
    # Escaped to ASCII: a message may quote the request, which can hold half a surrogate pair.
    body = json.dumps({"reason": reason, "message": message, "details": details or {}}, default=str)
    return Response(body, status, media_type="application/json")


def install_handlers(app: FastAPI) -> None:
    @app.exception_handler(TongitsError)
    async def refused(_: Request, error: TongitsError) -> Response:
        status = error.status if isinstance(error, Refusal) else 400
        return problem(status, error.reason, error.message, error.details)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        return problem(422, "bad_request", describe_invalid(error.errors()))

    @app.exception_handler(HTTPException)
    async def http(_: Request, error: HTTPException) -> Response:
        reason = "too_large" if error.status_code == 413 else HTTPStatus(error.status_code).name
        return problem(error.status_code, reason.lower(), error.detail)

    @app.exception_handler(OperationalError)
    async def store_failed(request: Request, error: OperationalError) -> Response:
        log.error("store_failed", extra={"cause": database_trouble(error)})
        return await refused(request, StoreUnavailable())
