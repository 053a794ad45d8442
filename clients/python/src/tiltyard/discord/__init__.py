"""`tiltyard-discord`: the wilds as a Discord game, with a world for each community.

`game` turns a member's command or press into a `Screen`, and `bot` shows that in Discord. All state is on the server.
"""
