"""What people do in Discord's app: type commands, read messages and press buttons."""

import copy

from .limits import BUTTON, STRING_SELECT
from .stand_in import new_id

BAN_MEMBERS, VIEW_CHANNEL, SEND_MESSAGES = 1 << 2, 1 << 10, 1 << 11
SUBCOMMAND = 1


def buttons(message):
    return {it["label"]: it for row in message.rows for it in row["components"] if it["type"] == BUTTON}


def options(message):
    menus = [it for row in message.rows for it in row["components"] if it["type"] == STRING_SELECT]
    return [(option["label"], option["value"], menu) for menu in menus for option in menu["options"]]


def moves(message):
    return [label for label, it in buttons(message).items() if "/move:" in it["custom_id"]]


def snapshot(message):
    """The message as an app shows it before the next edit arrives. A press on it edits the real one."""
    return message, copy.deepcopy(message)


class Guild:
    def __init__(self, discord, guild_id, server):
        self.discord, self.id, self.channel = discord, guild_id, new_id()
        self.api = server.world(f"discord-{guild_id}")
        self.bot_permissions = VIEW_CHANNEL | SEND_MESSAGES

    def user(self, name, permissions=0, user_id=None):
        return User(self, user_id or new_id(), name, permissions)

    async def player(self, name, starter="Cindercub", **details):
        user = self.user(name, **details)
        await user.press(await user.run("start"), starter)
        return user

    def public(self, text="", channel=None):
        everyones = (it for it in self.discord.messages if it.channel == (channel or self.channel) and not it.viewer)
        return [it for it in everyones if text in it.content]

    async def hears(self, text, channel=None):
        return (await self.discord.until(lambda: self.public(text, channel)))[-1]


class User:
    def __init__(self, guild, user_id, name, permissions):
        self.guild, self.discord, self.id, self.channel = guild, guild.discord, user_id, guild.channel
        self.user = {"id": str(user_id), "username": f"user{user_id % 997}", "discriminator": "0", "avatar": None}
        self.member = {"nick": name, "roles": [], "flags": 0, "joined_at": None, "permissions": str(permissions)}

    async def record(self):
        """Their player on the server."""
        return next(iter((await self.guild.api.get("/players", external_id=f"discord:{self.id}"))["items"]), None)

    async def own(self, things):
        return (await self.guild.api.get(f"/{things}", owner=(await self.record())["id"], limit=500))["items"]

    async def send(self, data, pressed=None):
        member = self.member | {"user": self.user}
        return await self.discord.interact(
            self.guild.id, self.channel, member, data, pressed, self.guild.bot_permissions
        )

    async def answer_to(self, interaction):
        return (await self.discord.until(lambda: interaction.answers))[0]

    async def type(self, line, **arguments):
        """Only what the bot has registered can be typed."""
        name, *subcommand = line.split()
        command = declared = self.discord.commands[name]
        if subcommand:
            declared = next(it for it in command["options"] if it["name"] == subcommand[0])
        kinds = {it["name"]: it["type"] for it in declared.get("options", [])}
        users = [it for it in arguments.values() if isinstance(it, User)]
        given = [
            {"name": key, "type": kinds[key], "value": str(value.id) if isinstance(value, User) else value}
            for key, value in arguments.items()
        ]
        if subcommand:
            given = [{"name": subcommand[0], "type": SUBCOMMAND, "options": given}]
        resolved = {"users": {str(it.id): it.user for it in users}, "members": {str(it.id): it.member for it in users}}
        return await self.send({"id": command["id"], "name": name, "type": 1, "options": given, "resolved": resolved})

    async def run(self, line, **arguments):
        return await self.answer_to(await self.type(line, **arguments))

    async def click(self, message, label):
        """Presses the first button whose label starts so, on a message or a snapshot, and does not wait."""
        message, seen = message if isinstance(message, tuple) else (message, message)
        assert message.viewer in (None, self.id)
        found = [it for name, it in buttons(seen).items() if name.startswith(label)]
        assert found, f"no button {label} among {list(buttons(seen))} under {seen.content}"
        return await self.send({"custom_id": found[0]["custom_id"], "component_type": BUTTON}, message)

    async def press(self, message, label):
        return await self.answer_to(await self.click(message, label))

    async def pick(self, message, *labels):
        message, seen = message if isinstance(message, tuple) else (message, message)
        assert message.viewer in (None, self.id)
        picked = [next(it for it in options(seen) if it[0].startswith(label)) for label in labels]
        data = {"custom_id": picked[0][2]["custom_id"], "component_type": STRING_SELECT}
        return await self.answer_to(await self.send(data | {"values": [it[1] for it in picked]}, message))

    async def sees(self, text):
        """Waits for a private message."""
        return (await self.discord.until(lambda: self.private(text)))[-1]

    def private(self, text=""):
        return [it for it in self.discord.messages if it.viewer == self.id and text in it.content]
