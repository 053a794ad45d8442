"""`tiltyard-mcp`: lets a language model play, over the Model Context Protocol on standard input and output."""

import argparse
import asyncio
import os
import sys

from ..arguments import add_url
from ..client import AsyncClient
from ..errors import TiltyardError

# A model's host gives up on a tool after about a minute.
RETRY_SECONDS = 10


def main() -> None:
    parser = argparse.ArgumentParser(description="An MCP server on stdio, with which a language model plays Tiltyard.")
    add_url(parser, "a world's address, or a sign-in link", "With no link and no $TILTYARD_TOKEN, the model signs up.")
    url = parser.parse_args().url
    try:
        from .server import serve
    except ModuleNotFoundError as error:
        sys.exit(f"error: {error}. Install the tiltyard package with its extra, [mcp].")
    try:
        asyncio.run(serve(AsyncClient(url, os.environ.get("TILTYARD_TOKEN") or None, retry_for=RETRY_SECONDS)))
    except TiltyardError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        pass
