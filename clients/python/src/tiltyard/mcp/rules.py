"""The tool that reads the rule book and the catalog, a part at a time."""

import re

from .session import Answer, Refusal, Session

TABLES = ("skills", "types", "species", "moves", "items", "regions")
# A table with more entries than this is given as its ids alone.
LONGEST_TABLE = 20


class RuleTools:
    def __init__(self, session: Session) -> None:
        self._session = session

    async def read_rules(self, topic: str = "") -> Answer | str:
        """Reads one part of this world's rules. With no topic, lists the topics.

        A topic is a chapter of the rule book, a table such as "items", or the id of one species, move, item or region.
        """
        client = self._session.client
        book, catalog = (await client.request("GET", "/rules/book")).text, await client.get("/catalog")
        chapters = {text.partition("\n")[0][3:]: text for text in re.split(r"^(?=## )", book, flags=re.MULTILINE)[1:]}
        tables = {table: _offered(catalog[table]) for table in TABLES}
        tables["starters"] = {key: entry for key, entry in tables["species"].items() if entry.get("starter")}
        wanted = topic.strip().casefold()
        if not wanted:
            return {"chapters": list(chapters), "tables": [name for name, table in tables.items() if table]}
        # A chapter and a table may differ only in case, as "Items" and "items" do.
        if topic in chapters:
            return chapters[topic]
        if wanted in tables:
            table = tables[wanted]
            return {wanted: table if len(table) <= LONGEST_TABLE else list(table)}
        if chapter := next((text for title, text in chapters.items() if title.casefold() == wanted), None):
            return chapter
        if entries := {name: tables[name][wanted] for name in TABLES if wanted in tables[name]}:
            return entries
        raise Refusal("unknown_topic", "Call read_rules with no topic, to list the topics.")


def _offered(table: dict[str, Answer]) -> dict[str, Answer]:
    return {
        key: {field: value for field, value in entry.items() if value and field not in ("color", "picture", "letters")}
        for key, entry in table.items()
        if not entry.get("retired")
    }
