"""Text in Discord's Markdown."""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime

MESSAGE_LIMIT = 2000
TYPE_EMOJI = {"light": "✨", "dark": "🌑", "nature": "🌿", "tech": "⚙️", "flame": "🔥", "tide": "🌊"}


def plain(text: str) -> str:
    """Keeps a name, or a sentence that holds one, from mentioning, linking or formatting anything."""
    # discord.utils.escape_markdown leaves links, channel mentions, timestamps and numbered lists working.
    text = re.sub(r"[\\*_~`|#<>\[\]:-]|\.(?= )(?<=\d\.)|^\+", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"[@<]|:(?=/)|\.(?=[^\W\d])", "\\g<0>\N{ZERO WIDTH SPACE}", text)


def bold(text: str) -> str:
    return f"**{plain(text)}**"


def moment(time: str, style: str = "R") -> str:
    """A time that each reader sees in their own zone: `R` is like "in 2 days", and `F` is the full date."""
    return f"<t:{int(datetime.fromisoformat(time).timestamp())}:{style}>"


def badge(type_id: str | None) -> str:
    return TYPE_EMOJI.get(type_id or "", "▫️")


def effect_words(effect: Mapping[str, object] | None) -> list[str]:
    """What a move does besides damage, such as `heals` or `lowers speed`."""
    return [
        f"{key}s {value}" if key in ("raise", "lower") else f"{key}s"
        for key, value in (effect or {}).items()
        if key != "stages"
    ]


def coins(amount: int) -> str:
    return f"🪙 {amount:,}"


def bar(value: int, most: int) -> str:
    """Eight cells, of which one stays filled while anything is left."""
    filled = -(-8 * value // most)
    return "▰" * filled + "▱" * (8 - filled)


def fit(lines: Iterable[str]) -> str:
    """Joins as many whole lines as one message holds, so that no escape is cut in half."""
    text = ""
    for line in lines:
        longer = f"{text}\n{line}" if text else line
        if len(longer.encode("utf-16-le")) // 2 > MESSAGE_LIMIT:
            break
        text = longer
    return text
