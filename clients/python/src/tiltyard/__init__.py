"""A client for Tiltyard. `tiltyard.types` has a TypedDict for each schema of the API."""

from .blocking import Client
from .bot import Bot
from .client import AsyncClient
from .command import run
from .errors import ApiError, TiltyardError, Unreachable
from .types import Turn

__all__ = ["ApiError", "AsyncClient", "Bot", "Client", "TiltyardError", "Turn", "Unreachable", "run"]
