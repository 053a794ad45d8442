"""The shop."""

from ..community import Refusal, Visit, ignoring
from ..screen import EXPLORE, FIGHT, Screen, menus, option
from ..text import bold, coins, plain


async def shop(visit: Visit, note: str = "") -> Screen:
    member = await visit.member()
    fighter, bag, items = await member.fighter(), await member.bag(), (await visit.community.catalog())["items"]
    offers = [
        option(f"{it['name']} · {it['price']:,} coins", key, it["description"] or "", "🎒" if it["effect"] else "🗺️")
        for key, it in items.items()
        # An item with no effect is a key to a region, and one is enough.
        if it["price"] is not None and not it["retired"] and (it["effect"] or not bag.get(key))
    ]
    held = ", ".join(f"{quantity} × {plain(items[key]['name'])}" for key, quantity in bag.items() if quantity)
    lines = [f"🛒 **The shop** · you have {coins(fighter['spendable'])}", f"In your bag: {held or 'nothing'}"]
    return Screen(lines, [*menus("Buy…", "buy", offers), [FIGHT, EXPLORE]], note)


async def buy(visit: Visit, _menu: str, item_id: str) -> Screen:
    member = await visit.member()
    fighter, item = await member.fighter(), (await visit.community.catalog())["items"].get(item_id)
    if not item:
        raise Refusal("That is not for sale.")
    name = bold(item["name"])
    if not item["effect"] and (await member.bag()).get(item_id):
        return await shop(visit, f"✅ {name} is in your bag.")
    with ignoring("insufficient_wealth"):
        await member.api.post(f"/fighters/{fighter['id']}/purchases", {"item": item_id}, key=visit.key)
        return await shop(visit, f"✅ You bought {name}.")
    return await shop(visit, f"{name} costs {coins(item['price'] or 0)}. Win a few fights first!")
