"""What the package's commands have in common on their command lines."""

import argparse
import os

from .credentials import DEFAULT_URL


def add_url(parser: argparse.ArgumentParser, meaning: str, note: str = "") -> None:
    parser.add_argument(
        "url",
        nargs="?",
        default=os.environ.get("TILTYARD_URL") or DEFAULT_URL,
        help=f"{meaning} (default: $TILTYARD_URL, then {DEFAULT_URL})" + (f". {note}" if note else ""),
    )
