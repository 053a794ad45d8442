"""The limits in Discord's developer documentation. Each check yields what is wrong with a request's body."""

import re

ACTION_ROW, BUTTON, STRING_SELECT = 1, 2, 3


def within(what, value, least, most):
    if not least <= len(value) <= most:
        yield f"{what} has {len(value)}, and must have {least} to {most}"


def message_faults(body):
    yield from within("content", body.get("content") or "", 0 if body.get("components") else 1, 2000)
    yield from within("nonce", str(body.get("nonce", "")), 0, 25)
    if body.get("embeds"):
        yield "the stand-in has no embeds"
    mentions = body.get("allowed_mentions", {})
    if "users" in mentions.get("parse", []) and mentions.get("users"):
        yield "allowed_mentions has users twice"

    rows = body.get("components") or []
    yield from within("components", rows, 0, 5)
    for row in rows:
        kinds = {it["type"] for it in row["components"]}
        if row["type"] != ACTION_ROW or kinds not in ({BUTTON}, {STRING_SELECT}):
            yield "a row must hold buttons or a menu"
        yield from within("a row", row["components"], 1, 5 if kinds == {BUTTON} else 1)
    components = [it for row in rows for it in row["components"]]
    if len({it["custom_id"] for it in components}) < len(components):
        yield "a custom_id is repeated"
    for it in components:
        yield from within("custom_id", it["custom_id"], 1, 100)
        yield from within("label", it["label"], 1, 80) if it["type"] == BUTTON else menu_faults(it)


def menu_faults(menu):
    options = menu["options"]
    yield from within("placeholder", menu.get("placeholder", ""), 0, 150)
    yield from within("options", options, 1, 25)
    if not 0 <= menu["min_values"] <= menu["max_values"] <= len(options):
        yield "min_values or max_values is out of range"
    if sum(it["default"] for it in options) > menu["max_values"]:
        yield "too many options are the default"
    if len({it["value"] for it in options}) < len(options):
        yield "a value is repeated"
    for it in options:
        yield from within("label", it["label"], 1, 100)
        yield from within("value", it["value"], 1, 100)
        yield from within("description", it.get("description", ""), 0, 100)


def command_faults(commands, most=100):
    yield from within("commands", commands, 0, most)
    if len({it["name"] for it in commands}) < len(commands):
        yield "a name is repeated"
    for it in commands:
        if not re.fullmatch(r"[-_a-z0-9]{1,32}", it["name"]):
            yield f"{it['name']} is not a valid name"
        yield from within("description", it["description"], 1, 100)
        required = [bool(option.get("required")) for option in it.get("options", [])]
        if required != sorted(required, reverse=True):
            yield "a required option follows an optional one"
        yield from command_faults(it.get("options", []), 25)


def pings(body, default):
    """Whom a new message notifies. `default` is what is parsed if it has no `allowed_mentions`."""
    content, allowed = body.get("content") or "", body.get("allowed_mentions", {"parse": default})
    parse = allowed.get("parse", [])
    users = {int(it) for it in re.findall(r"<@!?(\d+)>", content)}
    found = users if "users" in parse else users & {int(it) for it in allowed.get("users", [])}
    if "roles" in parse:
        found |= set(re.findall(r"<@&\d+>", content))
    if "everyone" in parse:
        found |= set(re.findall(r"@everyone|@here", content))
    return found
