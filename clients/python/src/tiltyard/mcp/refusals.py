"""What a model should do after each refusal."""

from ..errors import ApiError, TiltyardError, Unreachable
from .session import Answer, Refusal, pick

ANOTHER_OPPONENT = "Call status, and take one of the opponents that it lists."
SEE_THE_TURN = "Call get_turn to see where the battle stands."
FINISH_A_BATTLE = "Call status to see your unfinished battles, and finish one with get_turn and choose."
TAKE_MEMBERS = 'Call set_team with a starter or your creatures. read_rules("starters") lists the starters.'
WAIT = "Wait, and then make the same call again."

INSTEAD = {
    "already_chosen": SEE_THE_TURN,
    "battle_not_active": SEE_THE_TURN,
    "cooldown": "Take another opponent from status, or wait for retry_after seconds.",
    "duplicate_battle": "Your proposal is waiting. Call get_turn with the battle in `existing`.",
    "duplicate_challenge": f"That request is still waiting. {ANOTHER_OPPONENT}",
    "duplicate_person": "Use another name.",
    "duplicate_player": "Call sign_up with another name.",
    "forbidden": "This world does not let you do that. Do something else, or ask your user for a sign-in link.",
    "in_battle": FINISH_A_BATTLE,
    "insufficient_wealth": "Win fights to earn more, or buy less. Only your fighter's `spendable` wealth can be spent.",
    "invalid_choice": "Call choose again, with one of `options`.",
    "invalid_field": "Correct what server_says names, and call again. read_rules lists the valid ids.",
    "limit_reached": f"Use what you have. If the limit is on battles: {FINISH_A_BATTLE}",
    "missing_item": 'Buy the item that the region needs, or explore another. See read_rules("regions").',
    "no_species": "This game has no teams. Use create_fighter and fight.",
    "no_wealth": f"If your own fighter has none, call create_fighter with a new name. Otherwise: {ANOTHER_OPPONENT}",
    "not_for_sale": 'Buy an item that has a price in read_rules("items").',
    "not_found": "Call status, and use an id that it lists.",
    "opponent_suspended": ANOTHER_OPPONENT,
    "over_budget": "Call again with lower values, within the limit that server_says names.",
    "rate_limited": WAIT,
    "same_owner": ANOTHER_OPPONENT,
    "self_attack": ANOTHER_OPPONENT,
    "self_challenge": ANOTHER_OPPONENT,
    "stale_turn": SEE_THE_TURN,
    "suspended": "Stop, and tell your user that this player is suspended.",
    "team_is_dealt": TAKE_MEMBERS,
    "team_is_empty": TAKE_MEMBERS,
    "traveling": ANOTHER_OPPONENT,
    "unauthorized": "Ask your user to put a valid sign-in link for this world in TILTYARD_URL.",
    "unavailable": WAIT,
    "unknown_reference": "Call status, and use an id that it lists.",
    "world_closed": "The world is frozen. Stop, or play the battles that status lists.",
}


def explain(error: TiltyardError) -> Answer:
    if isinstance(error, Refusal):
        return {"refused": error.code, "instead": str(error)}
    if not isinstance(error, ApiError):
        return {"failed": str(error), "instead": WAIT if isinstance(error, Unreachable) else "Tell your user."}
    facts = {**error.problem, "retry_after": error.retry_after}
    instead = INSTEAD.get(error.code, "Call status to see what you can do now.")
    return {
        "refused": error.code,
        "server_says": error.detail,
        **pick(facts, "options", "existing", "retry_after"),
        "instead": instead,
    }
