"""The slash commands, and the actions that buttons and menus name."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

import discord
from discord import Interaction, app_commands

from .community import Refusal, Visit
from .game import account, battles, challenges, fights, moderation, shop, standings, team, wilds
from .screen import Press, Screen

Handler = Callable[..., Awaitable[Screen]]

# Buttons stay in the chat for ever, so keep the meaning of each name.
ACTIONS: dict[str, Handler] = {
    "join": account.join,
    "erase": account.erase,
    "keep": account.keep,
    "rival": fights.rival,
    "fight": fights.fight,
    "shop": shop.shop,
    "buy": shop.buy,
    "regions": wilds.regions,
    "explore": wilds.explore,
    "show": battles.show,
    "choose": battles.choose,
    "give-up": battles.ask_to_forfeit,
    "forfeit": battles.forfeit,
    "accept": challenges.accept,
    "decline": challenges.decline,
    "withdraw": challenges.withdraw,
    "play": challenges.play,
    "team": team.team,
    "creature": team.creature,
    "add": team.add,
    "swap": team.swap,
    "lead": team.lead,
    "bench": team.bench,
    "moves": team.set_moves,
    "part": team.ask_to_release,
    "release": team.release,
    "board": standings.leaderboard,
}


def find_action(press: Press) -> Handler | None:
    try:
        inspect.signature(ACTIONS[press.action]).bind("visit", *press.arguments)
    except (KeyError, TypeError):
        return None
    return ACTIONS[press.action]


class Respond(Protocol):
    async def __call__(self, interaction: Interaction, handler: Handler, *arguments: Any) -> None: ...


async def refuse(visit: Visit, reason: str) -> Screen:
    raise Refusal(reason)


def add_player_commands(tree: app_commands.CommandTree[Any], respond: Respond) -> None:
    def add_simple(name: str, description: str, handler: Handler) -> None:
        @tree.command(name=name, description=description)
        async def command(interaction: Interaction) -> None:
            await respond(interaction, handler)

    add_simple("start", "Choose your first creature, and see how to play", account.start)
    add_simple("explore", "Look for a wild creature to catch or beat", wilds.regions)
    add_simple("shop", "Spend your coins on lures, salves and maps", shop.shop)
    add_simple("team", "See your creatures, and pick your team and its moves", team.team)
    add_simple("leaderboard", "See who leads in this server", standings.leaderboard)
    add_simple("cup", "See when the weekly cups are, and how you did", standings.cup)
    add_simple("erase", "Erase your game and your name in this server", account.ask_to_erase)

    @tree.command(description="Win coins in a quick fight")
    @app_commands.describe(member="Whom to fight. Leave it out to meet one of the house's fighters.")
    async def fight(interaction: Interaction, member: discord.User | None = None) -> None:
        await respond(interaction, fights.rival, member.id if member else None)

    @tree.command(description="Challenge a friend to a team battle")
    @app_commands.describe(member="Whom to challenge. Leave it out to practice, or to return to your battle.")
    async def battle(interaction: Interaction, member: discord.User | None = None) -> None:
        await respond(interaction, challenges.battle, member.id if member else None)


def add_moderator_commands(tree: app_commands.CommandTree[Any], respond: Respond) -> None:
    permissions = discord.Permissions(ban_members=True)
    group = app_commands.Group(name="mod", description="Run the game in this server", default_permissions=permissions)
    tree.add_command(group)

    async def moderate(interaction: Interaction, handler: Handler, *arguments: Any) -> None:
        # `default_permissions` only hides the commands, and a server's settings can show them to anyone.
        if not interaction.permissions.ban_members:
            handler, arguments = refuse, ("That needs the Ban Members permission.",)
        await respond(interaction, handler, *arguments)

    @group.command(description="Ban a member from the game")
    @app_commands.describe(member="Whom to ban")
    async def ban(interaction: Interaction, member: discord.User) -> None:
        await moderate(interaction, moderation.ban, member.id)

    @group.command(description="Let a banned member play again")
    @app_commands.describe(member="Whose ban to lift")
    async def unban(interaction: Interaction, member: discord.User) -> None:
        await moderate(interaction, moderation.unban, member.id)

    @group.command(description="Post news of cups and battles in this channel")
    async def news(interaction: Interaction) -> None:
        may = interaction.app_permissions
        in_thread = isinstance(interaction.channel, discord.Thread)
        if may.view_channel and (may.send_messages_in_threads if in_thread else may.send_messages):
            await moderate(interaction, moderation.move_news)
        else:
            await moderate(interaction, refuse, "I need permission to view this channel and send messages in it.")

    @group.command(description="Move the weekly cups, or bring them back")
    @app_commands.describe(hours="How many hours from now they start. They then repeat every week.")
    async def cup(interaction: Interaction, hours: app_commands.Range[int, 0, 168]) -> None:
        await moderate(interaction, moderation.plan_cups, hours)

    @group.command(name="cancel-cup", description="Cancel the weekly cups until you plan new ones")
    async def cancel_cup(interaction: Interaction) -> None:
        await moderate(interaction, moderation.cancel_cups)
