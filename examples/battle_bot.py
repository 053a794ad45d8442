#!/usr/bin/env python3
"""A whole battle bot. Run it with --help, and see docs/clients.md."""

import tiltyard


def choose(turn: tiltyard.Turn) -> str:
    best = max(turn["options"], key=lambda option: (option.get("damage") or 0) * (option.get("accuracy") or 0))
    return best["choice"]


tiltyard.run(choose)
