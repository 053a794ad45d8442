"""A message with its buttons and menus.

A component's `custom_id` is `NONCE/ACTION/ARGUMENT/…`. That is all that a press needs, so it works after a restart.
The nonce is new each time that a screen is drawn, and is the press's idempotency key, so a double press acts once.
"""

import re
import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import discord
from discord import ButtonStyle

from .text import fit

ROW_WIDTH = 5
MOST_ROWS = 5
MENU_LENGTH = 25


@dataclass(frozen=True)
class Button:
    label: str
    action: str
    emoji: str | None = None
    style: ButtonStyle = ButtonStyle.secondary


@dataclass(frozen=True)
class Menu:
    """The values that the member picks are added to the action's arguments."""

    placeholder: str
    action: str
    options: list[discord.SelectOption]
    most: int = 1


Row = Sequence[Button] | Menu


@dataclass
class Screen:
    lines: list[str]
    rows: Sequence[Row] = ()
    note: str = ""
    """What the press did, shown above the lines."""
    ping: int | None = None
    """The one user whom the message may notify."""
    public: bool = False
    also: "Screen | None" = None
    """A second message."""
    redraw: "Callable[[], Awaitable[Screen]] | None" = field(default=None, repr=False)
    """Set on a screen that someone else can outdate. It is called whenever the world changes."""

    def content(self) -> str:
        return fit([self.note, "", *self.lines] if self.note else self.lines)

    def mentions(self) -> discord.AllowedMentions:
        users = [discord.Object(self.ping)] if self.ping else []
        return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)

    def view(self) -> discord.ui.View:
        nonce = secrets.token_urlsafe(6)
        view = discord.ui.View(timeout=None)
        for number, row in enumerate([row for row in self.rows if row][:MOST_ROWS]):
            if isinstance(row, Menu):
                view.add_item(
                    discord.ui.Select(
                        custom_id=f"{nonce}/{row.action}",
                        placeholder=row.placeholder,
                        options=row.options,
                        max_values=min(row.most, len(row.options)),
                        row=number,
                    )
                )
                continue
            for it in row:
                view.add_item(
                    discord.ui.Button(
                        custom_id=f"{nonce}/{it.action}",
                        label=it.label[:80],
                        emoji=it.emoji,
                        style=it.style,
                        row=number,
                    )
                )
        # discord.py keeps every running view in memory. Presses are routed by their ids instead.
        view.stop()
        return view


class Press(NamedTuple):
    nonce: str
    action: str
    arguments: list[str]


def read_press(custom_id: str, values: Sequence[str]) -> Press | None:
    """None if no screen could have made it. Arguments go into paths, so they hold only what ids do."""
    parts = [*custom_id.split("/"), *values]
    if len(parts) < 2 or not all(re.fullmatch(r"[\w:-]+", part, re.ASCII) for part in parts):
        return None
    return Press(parts[0], parts[1], parts[2:])


def option(label: str, value: str, description: str, emoji: str, picked: bool = False) -> discord.SelectOption:
    return discord.SelectOption(
        label=label[:100], value=value, description=description[:100] or None, emoji=emoji, default=picked
    )


def button_rows(buttons: Sequence[Button]) -> list[Row]:
    return [buttons[start : start + ROW_WIDTH] for start in range(0, len(buttons), ROW_WIDTH)]


def menus(placeholder: str, action: str, options: list[discord.SelectOption]) -> list[Row]:
    """As many menus as the options need, leaving a row for buttons. Each action's first argument is its number."""
    starts = range(0, len(options), MENU_LENGTH)[: MOST_ROWS - 1]
    return [
        Menu("More…" if start else placeholder, f"{action}/{number}", options[start : start + MENU_LENGTH])
        for number, start in enumerate(starts)
    ]


EXPLORE = Button("Explore", "regions", "🧭")
FIGHT = Button("Fight", "rival", "⚔️")
SHOP = Button("Shop", "shop", "🛒")
TEAM = Button("Team", "team", "🐾")
