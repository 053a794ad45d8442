"""Addresses and tokens, as people paste and save them."""

import hashlib
import re
from pathlib import Path
from urllib.parse import parse_qs, quote

import httpx

from .errors import TiltyardError

DEFAULT_URL = "http://127.0.0.1:8080"
# Its length is fixed, so punctuation that follows a link is not taken for part of it.
ISSUED_TOKEN = re.compile(r"tilt_[\w-]{43}(?![\w-])", re.ASCII)


def _trim(pasted: str) -> str:
    return pasted.replace("\ufeff", "").strip().strip("\"'<>").replace("/%23/", "/#/")


def read_url(pasted: str) -> str:
    """The base URL of a world, from its address or from a link to its page."""
    address = _trim(pasted).partition("#")[0].partition("?")[0].rstrip("/")
    try:
        url = httpx.URL(address)
        if url.scheme in ("http", "https") and url.host and (url.port or 0) < 2**16:
            return address
    except httpx.InvalidURL:
        pass
    # The text is not repeated, since it may be a token in the wrong place.
    raise TiltyardError(f"The server's address must be a URL that starts with http:// or https://, like {DEFAULT_URL}.")


def token_in_link(pasted: str) -> str | None:
    token = parse_qs(_trim(pasted).partition("#/recover?")[2]).get("token", [None])[0]
    issued = token and ISSUED_TOKEN.match(token)
    return issued[0] if issued else token


def read_token(pasted: str) -> str:
    """A token, from itself or from a sign-in link."""
    token = token_in_link(pasted) or _trim(pasted)
    if not re.fullmatch(r"[ -~]+", token):
        raise TiltyardError("The token is empty, or has a character that no token has. Copy it again.")
    return token


def token_file(folder: Path, name: str, world_id: str) -> Path:
    stem = quote(f"{name}.{world_id}", safe="")
    if len(stem) > 240:  # More than a file's name can hold.
        stem = hashlib.sha256(stem.encode()).hexdigest()
    return folder / f"{stem}.token"
