"""QR codes for the links that players share."""

from typing import Annotated

import segno
from fastapi import APIRouter
from pydantic import BaseModel, Field

from tongits.server.dependencies import rate_limit
from tongits.server.protocol.common import Incoming

router = APIRouter()


class QrRequest(Incoming):
    link: Annotated[str, Field(max_length=1200, pattern=r"^https?://[!-~]+$")]


class QrImage(BaseModel):
    image: str
    """An SVG, as a data URL."""


# A link can be private, so it travels in a body, which no proxy logs.
@router.post("/api/qr", dependencies=[rate_limit(60, 60)])
def qr_code(request: QrRequest) -> QrImage:
    # Choosing among the eight masks would take most of the time, and any one of them scans.
    code = segno.make_qr(request.link, mask=2)
    return QrImage(image=code.svg_data_uri(light="#fff", omitsize=True, encode_minimal=False))
