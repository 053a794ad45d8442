### Tiltyard's messages in English. The syntax is Fluent: https://projectfluent.org
###
### A game's `[messages]` table may replace any message or term here. The rest fall back.
### Each comment lists the variables of its message. A number can select a plural form. An id is
### a fixed word to select on. English selects with [1], and not with [one], so that it stays right
### under the plural rules of any language.

## Terms. `GET /catalog` gives them to clients as `words`.

# What fighters win and lose.
-wealth = wealth
-wealth-plural = { -wealth }

# A person who fights.
-fighter = fighter
-fighter-plural = { -fighter }s

# What gains levels, and evolves.
-creature = creature
-creature-plural = { -creature }s

# The server as a player, with no article.
-house = house
-house-plural = { -house }s

## Phrases that other messages use

# The skill of a fight.
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
with-skill =
    { $skill_id ->
        [unarmed_combat] in { $skill_lower }
       *[other] with the { $skill_lower }
    }

# A fighter's kind.
#   $kind, $kind_lower (text): its name in the catalog, and that in lower case
#   $kind_id (id): fighter, wizard, warrior or knight_errant
a-kind = a { $kind_lower }

## Players, people and fighters

# A player signed up.
#   $name (text)
player-created = { $name } signed up.

# A player was changed, and is suspended.
#   $name (text)
player-suspended = { $name } is suspended.

# A player, person, fighter, creature or team was changed.
#   $name (text)
updated = { $name } has a new name or new settings.

# A player, person, fighter, creature or team was deleted.
#   $name (text)
deleted = { $name } left the world.

# A person was created.
#   $name (text)
person-created = { $name } arrives in town.

# A person's summary.
#   $name (text)
#   $age, $wealth (number)
person-summary = { $name }, aged { $age }, has { -wealth } { $wealth }.

# A fighter's summary.
#   $name (text)
#   $age, $wealth (number)
#   $kind, $kind_lower (text): its name in the catalog, and that in lower case
#   $kind_id (id): fighter, wizard, warrior or knight_errant
fighter-summary = { $name }, { a-kind } aged { $age }, has { -wealth } { $wealth }.

# The summary of a knight who is away.
#   $name (text)
#   $age, $wealth (number)
#   $kind, $kind_lower (text): its name in the catalog, and that in lower case
#   $kind_id (id): fighter, wizard, warrior or knight_errant
fighter-summary-traveling = { $name }, { a-kind } aged { $age }, has { -wealth } { $wealth }, and is traveling.

# A fighter's `description`.
#   $fighter (text): the term -fighter, with a capital letter
#   $kind (text): its name in the catalog
#   $kind_id (id)
fighter-description = { $fighter } is a { $kind }

# A fighter was created.
#   $name (text)
#   $kind, $kind_lower (text): its name in the catalog, and that in lower case
#   $kind_id (id): fighter, wizard, warrior or knight_errant
fighter-created = { $name } enters the tiltyard as { a-kind }.

# A person became a fighter.
#   $name (text)
#   $kind, $kind_lower (text): its name in the catalog, and that in lower case
#   $kind_id (id): fighter, wizard, warrior or knight_errant
fighter-enlisted = { $name } enlisted as { a-kind }.

# A knight set out.
#   $name (text)
fighter-departed = { $name } set out in search of treasure.

# A knight came home.
#   $name (text)
#   $treasure (number): 0 if none was found
fighter-returned =
    { $treasure ->
        [0] { $name } returned empty-handed.
       *[other] { $name } returned with a treasure worth { $treasure }.
    }

# A fighter rested.
#   $name (text)
#   $hit_points (number)
fighter-rested = { $name } rested, and has { $hit_points } hit points.

# The admin gave wealth.
#   $name (text)
#   $amount (number)
granted = { $name } was granted { $amount }.

# The admin gave wealth, and said why.
#   $name (text)
#   $amount (number)
#   $reason (long text)
granted-with-reason = { $name } was granted { $amount } ({ $reason }).

# The admin took wealth.
#   $name (text)
#   $amount (number)
spent = { $name } spent { $amount }.

# The admin took wealth, and said why.
#   $name (text)
#   $amount (number)
#   $reason (long text)
spent-with-reason = { $name } spent { $amount } ({ $reason }).

## Challenges and fights

# A challenge waits for its answer.
#   $challenger, $opponent (text)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
challenge-pending = { $challenger } challenges { $opponent } { with-skill }.

# The opponent declined.
#   $challenger, $opponent (text)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
challenge-declined = { $opponent } declined to meet { $challenger } { with-skill }.

# The challenger withdrew.
#   $challenger, $opponent (text)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
challenge-withdrawn = { $challenger } withdrew the challenge to { $opponent }.

# A challenge got no answer in time.
#   $challenger, $opponent (text)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
challenge-expired = { $challenger }'s challenge to { $opponent } expired.

# A challenge was cancelled.
#   $challenger, $opponent (text)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
challenge-cancelled = { $challenger }'s challenge to { $opponent } was cancelled.

# A plain win.
#   $winner, $loser (text)
#   $prize (number)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
fight-finished = { $winner } defeated { $loser } { with-skill }, and won { $prize }.

# A win for no stake, because the one who was challenged has a respite.
#   $winner, $loser (text)
#   $prize (number)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
#   $opponent (text): the one who was challenged
fight-finished-respite = { $winner } defeated { $loser } { with-skill }, and won { $prize }, since { $opponent } has a respite.

# A win for no stake, because the winner's owner has reached the daily cap.
#   $winner, $loser (text)
#   $prize (number)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
fight-finished-friendly = { $winner } defeated { $loser } { with-skill }, and won { $prize }: it was friendly, since { $winner }'s owner has won all that a day allows.

# A win whose prize was not the plain stake.
#   $winner, $loser (text)
#   $prize (number)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
#   $upset (id): yes if the prize was raised for an upset, or no
#   $purse (number): the part of the prize that was a purse, or 0
#   $shortfall (id): why the prize was cut: poverty, allowance or none
fight-finished-adjusted =
    { $winner } defeated { $loser } { with-skill }, and won { $prize }{ $upset ->
        [yes] { " " }for the upset
       *[no] { "" }
    }{ $purse ->
        [0] { "" }
       *[other] , including a purse of { $purse }
    }{ $shortfall ->
        [poverty] , as { $loser } could pay no more
        [allowance] , the last of today's allowance
       *[none] { "" }
    }.

## Creatures

# The summary of a creature that has no type.
#   $name (text)
#   $level, $hit_points, $max_hit_points (number)
creature-summary = { $name }, level { $level }, no type, has { $hit_points } of { $max_hit_points } hit points.

# The summary of a creature that has a type.
#   $name (text)
#   $level, $hit_points, $max_hit_points (number)
#   $type, $type_lower (text): its name in the catalog, and that in lower case
#   $type_id (id)
creature-summary-typed = { $name }, level { $level }, { $type_lower } type, has { $hit_points } of { $max_hit_points } hit points.

# A creature was created.
#   $name (text)
creature-created = { $name } enters the tiltyard.

# A creature rested.
#   $name (text)
#   $hit_points (number)
creature-rested =
    { $name } rested, and has { $hit_points ->
        [1] 1 hit point
       *[other] { $hit_points } hit points
    }.

# A creature gained experience.
#   $name (text)
#   $experience (number)
experience-gained = { $name } gained { $experience } experience.

# A creature gained one level or more.
#   $name (text)
#   $level (number)
level-reached = { $name } reached level { $level }.

# A creature evolved.
#   $name (text): its name before
#   $species (text): what it became
#   $type, $type_lower (text): its name in the catalog, and that in lower case
#   $type_id (id)
creature-evolved = { $name } evolved into { $species }, of the { $type_lower } type!

## Attacks, strikes and battles

# A plain attack hit.
#   $attacker, $target (text)
#   $damage (number)
attack-hit = { $attacker } hit { $target } for { $damage }.

# A plain attack hit critically.
#   $attacker, $target (text)
#   $damage (number)
attack-critical = { $attacker } hit { $target } critically, for { $damage }!

# A plain attack missed.
#   $attacker, $target (text)
#   $damage (number)
attack-missed = { $attacker } missed { $target }.

# A special attack with no effect of type.
#   $attacker, $target (text)
#   $damage (number)
special-attack = { $attacker }'s special attack dealt { $damage } to { $target }.

# A special attack on the same type.
#   $attacker, $target (text)
#   $damage (number)
special-attack-same-type = { $attacker }'s special attack dealt { $damage } to { $target }, who is of the same type.

# A special attack that the target resists.
#   $attacker, $target (text)
#   $damage (number)
special-attack-resisted = { $attacker }'s special attack dealt { $damage } to { $target }, who resists it.

# A special attack to which the target is vulnerable.
#   $attacker, $target (text)
#   $damage (number)
special-attack-vulnerable = { $attacker }'s special attack dealt { $damage } to { $target }, who is vulnerable to it.

# One fighter struck another.
#   $attacker, $target (text)
#   $damage (number)
fighter-struck = { $attacker } struck { $target } for { $damage }.

# It follows an attack or a strike that left no hit points.
#   $target (text)
target-defeated = { $target } is defeated.

# A wizard prepared a spell.
#   $name (text)
spell-prepared = { $name } prepared a spell.

# A battle waits for its answer.
#   $challenger, $opponent (text)
battle-pending = { $challenger } proposes a battle to { $opponent }.

# A battle is being fought.
#   $challenger, $opponent (text)
#   $mover (text): whose turn it is
battle-active = { $challenger } battles { $opponent }, and it is { $mover }'s turn.

# The opponent declined.
#   $challenger, $opponent (text)
battle-declined = { $opponent } declined to battle { $challenger }.

# A proposal was cancelled.
#   $challenger, $opponent (text)
battle-cancelled = { $challenger }'s proposal to { $opponent } was cancelled.

# A battle's tournament was cancelled.
#   $challenger, $opponent (text)
battle-called-off = The battle between { $challenger } and { $opponent } was called off.

# A proposal got no answer in time.
#   $challenger, $opponent (text)
battle-expired = { $challenger }'s proposal to { $opponent } expired.

# One side gave up.
#   $winner, $loser (text)
#   $turns (number)
battle-forfeited = { $loser } forfeited the battle to { $winner }.

# One side did not move in time.
#   $winner, $loser (text)
#   $turns (number)
battle-timed-out = { $loser } ran out of time, and { $winner } won the battle.

# One side defeated the other.
#   $winner, $loser (text)
#   $turns (number)
battle-won =
    { $winner } defeated { $loser } in a battle of { $turns ->
        [1] 1 turn
       *[other] { $turns } turns
    }.

# A battle reached its last turn.
#   $challenger, $opponent (text)
#   $turns (number)
battle-drawn =
    { $challenger } and { $opponent } drew after { $turns ->
        [1] 1 turn
       *[other] { $turns } turns
    }.

## Tournaments

# A tournament takes entries.
#   $tournament (text)
#   $entries (number)
tournament-open =
    { $tournament } is open, with { $entries ->
        [1] 1 entry
       *[other] { $entries } entries
    }.

# A tournament of rounds is being played.
#   $tournament (text)
#   $round, $rounds (number)
tournament-in-round = { $tournament } is in round { $round } of { $rounds }.

# A ladder is being played.
#   $tournament (text)
#   $entries (number)
tournament-running =
    { $tournament } is running, with { $entries ->
        [1] 1 entry
       *[other] { $entries } entries
    }.

# A tournament was cancelled.
#   $tournament (text)
tournament-cancelled = { $tournament } was cancelled.

# A tournament was deleted.
#   $tournament (text)
tournament-deleted = { $tournament } was deleted.

# A tournament finished with nobody in it.
#   $tournament (text)
tournament-finished-empty = { $tournament } has finished, with no entries.

# A tournament finished, and none of its entrants won it.
#   $tournament (text)
tournament-finished-unwon = { $tournament } has finished, with no winner.

# A tournament has one winner.
#   $tournament, $winner (text)
tournament-won = { $winner } won { $tournament }.

# Two share first place.
#   $tournament, $first, $second (text)
tournament-won-by-two = { $first } and { $second } share first place in { $tournament }.

# Three share first place.
#   $tournament, $first, $second, $third (text)
tournament-won-by-three = { $first }, { $second } and { $third } share first place in { $tournament }.

# More than three share first place.
#   $tournament, $first (text)
tournament-won-by-many = { $first } and others share first place in { $tournament }.

# An entrant came in.
#   $entrant, $tournament (text)
tournament-entered = { $entrant } entered { $tournament }.

# An entrant left.
#   $entrant, $tournament (text)
tournament-withdrawn = { $entrant } withdrew from { $tournament }.

# An entrant chose a skill in secret.
#   $entrant (text)
skill-sealed = { $entrant }'s skill is sealed.

# A match was drawn.
#   $challenger, $opponent, $tournament (text)
match-pending = { $challenger } is to meet { $opponent } in { $tournament }.

# A match was cancelled.
#   $challenger, $opponent, $tournament (text)
match-cancelled = { $challenger }'s match with { $opponent } in { $tournament } was cancelled.

# A match was won without play.
#   $winner, $loser, $tournament (text)
match-won-by-walkover = { $winner } beat { $loser } by walkover in { $tournament }.

# A match was decided by a battle.
#   $winner, $loser, $tournament (text)
#   $turns (number)
match-won-by-battle =
    { $winner } beat { $loser } after { $turns ->
        [1] 1 turn
       *[other] { $turns } turns
    } in { $tournament }.

# A team won more of a match's battles.
#   $winner, $loser, $tournament (text)
#   $won, $lost (number): the battles that the winner won and lost
match-won-by-battles = { $winner } beat { $loser } { $won }–{ $lost } in { $tournament }.

# A level match between teams went by the hit points left.
#   $winner, $loser, $tournament (text)
match-won-by-hit-points = { $winner } beat { $loser } on hit points in { $tournament }.

# A level match between teams went by a coin.
#   $winner, $loser, $tournament (text)
match-won-by-coin = { $winner } beat { $loser } by the toss of a coin in { $tournament }.

# A match was decided by one bout.
#   $winner, $loser, $tournament (text)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
match-won-by-bout = { $winner } beat { $loser } { with-skill } in { $tournament }.

# A match was won with two bouts.
#   $winner, $loser, $tournament (text)
#   $lost (number): the bouts that the winner lost
match-won-by-bouts = { $winner } beat { $loser } by 2 bouts to { $lost } in { $tournament }.

## The world

# The event of a change of the rules.
rules-changed = The rules changed.

# The answer to a change of the rules.
#   $changes (number)
rules-patched =
    { $changes ->
        [1] 1 rule changed.
       *[other] { $changes } rules changed.
    }

# The event of a change of the catalog.
catalog-changed = The catalog changed.

# An erasure is done.
erasure-finished = An erasure is done.

## Refusals: permission

# A phrase for the next two messages: what the caller may not do.
#   $action (id)
privilege =
    { $action ->
        [enter] enter this world, which is private
        [play] play in this world
        [act_as_guests] act as what a guest created
        [act_as_players] act as what a player owns
        [say_me] say who `me` is
        [send_act_as] send Act-As
        [create_players] create players in this world, which is by invitation
        [import_players] import a class list
        [set_external_id] set an external id
        [find_by_external_id] find a player by their external id
        [moderate] suspend a player, or set an external id
        [erase_others] erase anyone or anything but yourself
        [write_app_metadata] write `app_metadata`
        [choose_owner] choose an owner
        [make_teams] make a team
        [buy] buy
        [see_secrets] see or make a team's choices
        [grant_items] give or take items
        [choose_level] choose a new { -creature }'s level
        [grant_wealth] grant { -wealth }
        [grant_experience] grant experience in this world, where it is earned
        [offer_prizes] offer prizes, or make a series
        [enter_everyone] enter everyone in a tournament
        [list_everyone] list the players who did not enter
        [change_rules] change the rules
        [make_worlds] make worlds
        [change_worlds] change worlds
        [delete_worlds] delete worlds
        [manage_worlds] make, list, change or delete worlds
        [issue_admin_token] issue a world's admin token
       *[other] do this
    }

# A guest asked for what needs a token.
#   $action (id)
refused-token-needed = A token is needed to { privilege }. Send it as `Authorization: Bearer TOKEN`.

# A player asked for what only the admin may do.
#   $action (id)
refused-admin-only = Only the admin may { privilege }.

# A player acted as what another owns.
refused-not-yours = This belongs to another player. Only they and the admin may act as it.

# The admin was treated as a player.
refused-admin-is-built-in = The admin is built in: it cannot be changed or deleted, and has no tokens but the server's.

# A suspended player tried to write.
refused-suspended = This player is suspended. Only the admin can lift that.

# A write to a closed world.
refused-world-closed = This world is closed for now. Only the admin may change anything in it.

# Someone acted as what the house owns.
refused-house-plays-itself = This is the { -house }'s, and only the server acts as it. The ruleset's `house` keys change it.

## Refusals: people and fighters

# Nothing has the id in the path. The sort is player, token, person, fighter, creature, combatant,
# challenge, fight, battle, tournament, entrant, match or erasure.
#   $sort (id)
refused-not-found =
    No { $sort ->
        [fighter] { -fighter }
        [creature] { -creature }
        [combatant] { -fighter } or { -creature }
       *[other] { $sort }
    } has this id.

# A person was named in place of a fighter.
#   $name (text)
refused-not-a-fighter = { $name } is not a { -fighter }, and must enlist first.

# A player's name is taken.
#   $name (text)
refused-duplicate-player = A player named { $name } exists already. Choose another name.

# An external id is taken.
refused-duplicate-external-id = Another player has this external id.

# A person's name and age are taken.
#   $name (text)
refused-duplicate-person = A person named { $name } of that age exists already. Change the name or the age.

# A fighter tried to enlist.
#   $name (text)
refused-already-a-fighter = { $name } is a { -fighter } already.

# A child tried to enlist.
#   $name (text)
refused-not-adult = { $name } must be 18 or older to enlist.

# It takes wealth to enlist or to fight.
#   $name (text)
refused-no-wealth = { $name } has no { -wealth }.

# More was to be spent than there is.
#   $name (text)
#   $wealth (number)
refused-insufficient-wealth = { $name } has only { $wealth } to spend.

# Another kind tried to travel.
#   $name (text)
refused-not-a-knight = { $name } is not a knight-errant. Only knights travel.

# A knight is away.
#   $name (text)
refused-traveling = { $name } is traveling, and must return first.

# A knight at home tried to return.
#   $name (text)
refused-not-traveling = { $name } is at home.

# A knight tried to return too soon.
#   $name (text)
#   $time (text): a time in UTC
refused-still-on-the-road = { $name } cannot be home before { $time }.

## Refusals: challenges

# The opponent's owner is suspended.
#   $name (text)
refused-opponent-suspended = { $name } belongs to a player who is suspended.

# Both sides are the same.
#   $name (text)
refused-self-challenge = { $name } must challenge someone else.

# Both sides have one owner.
refused-same-owner = In this world, one player's own may not fight or battle each other.

# A challenge was repeated.
refused-duplicate-challenge = The same request is pending already.

# Two owners must wait to meet again.
#   $time (text): a time in UTC
refused-rematch-wait = These two owners met too recently. They may meet again at { $time }.

# An answer came too late.
#   $status (id)
refused-challenge-not-pending = This challenge has ended: its status is { $status }.

# This kind has no requests to answer.
#   $name (text)
refused-keeps-no-requests = { $name } fights at once when challenged. Only warriors and knights keep requests.

# There is no request to answer.
#   $name (text)
refused-no-pending-challenges = No request waits for { $name }.

# Every request is blocked.
#   $name (text)
refused-no-eligible-challenge = No request to { $name } can be fought now. Each one's `blocked_by` says why.

# A challenger tried to withdraw too soon.
#   $name (text)
refused-withdraw-not-allowed = { $name } may withdraw only after fighting someone other than this opponent.

## Refusals: attacks and battles

# Another kind tried to prepare a spell.
#   $name (text)
refused-not-a-wizard = { $name } is not a wizard. Only wizards prepare spells.

# The target is the attacker.
#   $name (text)
refused-self-attack = { $name } must choose a target other than itself.

# A special attack needs a type.
#   $name (text)
refused-not-evolved = { $name } has not evolved, so it has no special attack.

# No hit points are left.
#   $name (text)
refused-incapacitated = { $name } is incapacitated, and must rest first.

# A battle is in the way.
#   $name (text)
refused-in-battle = { $name } is in a battle, which must end first.

# An attack or a strike outside a battle.
refused-battle-required = In this world, attacks and strikes happen only inside a battle. Propose one.

# A move out of turn.
#   $name (text)
refused-not-your-turn = It is not { $name }'s turn.

# A proposal was repeated.
refused-duplicate-battle = The same battle has been proposed already.

# An answer came too late.
#   $status (id)
refused-battle-not-pending = This battle does not wait for an answer: its status is { $status }.

# A battle has not begun, or has ended.
#   $status (id)
refused-battle-not-active = This battle is not being fought: its status is { $status }.

# There is nothing to explore.
refused-no-wild-creatures = This world has no wild { -creature-plural }. Its ruleset's `house.wild_creatures` is off.

## Refusals: tournaments

# A change came too late.
#   $status (id)
refused-tournament-not-open = This tournament takes no such change now: it is { $status }.

# A tournament has not begun, or has ended.
#   $status (id)
refused-tournament-not-running = This tournament is not being played: it is { $status }.

# An entry was repeated.
#   $name (text)
refused-duplicate-entry = { $name } is entered already.

# The entrant is not in the tournament.
refused-not-entered = That entrant is not in this tournament, or has withdrawn.

# A barred player tried to enter.
refused-barred = The host has removed this player from the tournament.

# Only a ladder allows this.
refused-not-a-ladder = This tournament is not a ladder. The server plays its matches, and ends it.

# A second match was asked for.
refused-duplicate-match = A match has been drawn already, and must be played first.

# A match was played too late.
#   $status (id)
refused-match-not-pending = This match has ended: its status is { $status }.

# A ladder has no other player.
refused-no-opponent = There is nobody to draw. Wait for another player to enter.

# A ladder's matches for the day are used up.
#   $name (text)
#   $time (text): a time in UTC
refused-no-matches-left = { $name } has had all of today's matches. There are more at { $time }.

## Refusals: limits

# The world has no room.
#   $most (number)
limit-world = The world is full: it holds { $most } things at most. Delete something.

# The server has no room for a world.
#   $most (number)
limit-worlds = The server has { $most } worlds, the most that --max-worlds allows.

# Too many erasures are running.
#   $most (number)
limit-erasures = { $most } erasures are running already. Try again in a minute.

# A player has too many tokens.
#   $name (text)
#   $most (number)
limit-tokens = { $name } has { $most } tokens, the most allowed. Revoke the others.

# A player owns too many people and fighters.
#   $name (text)
#   $most (number)
limit-people = { $name } may own { $most } people and { -fighter-plural } at most. Delete one.

# A player owns too many creatures.
#   $name (text)
#   $most (number)
limit-creatures = { $name } may own { $most } { -creature-plural } at most. Delete one.

# A player has created too much in a day.
#   $name (text)
#   $most (number)
#   $time (text): a time in UTC
limit-creations = { $name } may create or rename { $most } things in 24 hours, and the next at { $time }.

# A fighter has sent too many requests.
#   $name (text)
#   $most (number)
limit-requests-sent = { $name } has { $most } requests waiting with others, the most allowed.

# A fighter has too many requests to answer.
#   $name (text)
#   $most (number)
limit-requests-received = { $name } has { $most } requests to answer, the most allowed.

# One side is in too many proposed battles.
#   $name (text)
#   $most (number)
limit-proposals = { $name } is in { $most } proposed battles, the most allowed.

# A player hosts too many tournaments at once.
#   $name (text)
#   $most (number)
limit-unfinished-tournaments = { $name } may host { $most } unfinished tournaments at most. End one.

# A player has too many tournaments.
#   $name (text)
#   $most (number)
limit-tournaments = { $name } may have { $most } tournaments at most. Delete one.

# A player has too many entries in a tournament.
#   $name (text)
#   $most (number)
limit-entries-of-player = { $name } may have { $most } in this tournament at most.

# A tournament is full.
#   $tournament (text)
#   $most (number)
limit-entries = { $tournament } is full, with { $most } entries.

# `enter_everyone` would overfill a tournament.
#   $most (number)
limit-everyone = Not everyone fits: with these settings, the tournament holds { $most } entries at most.

# A tournament has barred too many players.
#   $tournament (text)
#   $most (number)
limit-barred = { $tournament } has barred { $most } players, the most allowed.

## Refusals: the entry budget

# A new fighter's levels are too high.
#   $skills (number)
#   $most (number)
budget-skills =
    The { $skills ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $skills }
    } skill levels may add up to { $most } at most.

# A new person is too rich.
#   $most (number)
budget-wealth = Starting { -wealth } may be { $most } at most.

# A new creature is too strong.
#   $most (number)
#   $cost (number)
budget-figures = max_hit_points + 3 x attack + 3 x defense may be { $most } at most, and is { $cost }.

# A new creature is worth too little.
#   $least (number)
budget-low-experience-value = experience_value must be { $least } at least.

# A new creature is worth too much.
#   $most (number)
budget-high-experience-value = experience_value may be { $most } at most.

# A new creature evolves too early.
#   $least (number)
budget-evolution-level = The evolution level must be { $least } at least.

## Teams

# A team with members of its own.
#   $name (text)
#   $members (number)
#   $wins (number)
#   $losses (number)
team = { $name }, a team of { $members }, has won { $wins } and lost { $losses }.

# A team that is dealt new members for each battle.
#   $name (text)
#   $wins (number)
#   $losses (number)
team-dealt = { $name }, a dealt team, has won { $wins } and lost { $losses }.

# A team was made.
#   $name (text)
team-created = { $name } is ready for battle.

# A creature of the catalog learned a move.
#   $name (text)
#   $move_name (text)
creature-learned = { $name } learned { $move_name }.

# A team battle is being played.
#   $challenger (text)
#   $opponent (text)
#   $turn (number)
team-battle-active = { $challenger } battles { $opponent }, in turn { $turn }.

# A team battle reached its turn limit.
#   $winner (text)
#   $loser (text)
#   $turns (number)
battle-decided = { $winner } beat { $loser } on hit points, at the turn limit.

# A wild creature was caught.
#   $team (text)
#   $species (text)
battle-caught = { $team } caught { $species }!

# A team fled from a wild creature.
#   $team (text)
#   $species (text)
battle-fled = { $team } fled from { $species }.

# The label of a switch.
#   $name (text)
option-switch = Switch to { $name }

# The label of an item.
#   $item (text)
option-item = Use { $item }

# The label of fleeing.
option-flee = Flee

# The label of a pass, when no move has a use left.
option-pass = Pass

## The steps of a turn

# A member became the active one.
#   $team (text)
#   $species (text)
step-switched = { $team } sent in { $species }.

# A team used an item.
#   $team (text)
#   $item (text)
step-used-item = { $team } used { $item }.

# A member made a move.
#   $team (text)
#   $species (text)
#   $move_name (text)
step-moved = { $species } of { $team } used { $move_name }.

# A wild creature made a move.
#   $species (text)
#   $move_name (text)
step-wild-moved = The wild { $species } used { $move_name }.

# A member's move missed.
#   $species (text)
step-missed = { $species } missed.

# A member's guard blocked a move.
#   $species (text)
step-blocked = { $species } blocked it.

# A move hit a member.
#   $species (text)
#   $amount (number)
#   $matchup (id): vulnerable, resisted or neutral
step-damaged =
    { $matchup ->
        [vulnerable] { $species } is vulnerable to it, and lost { $amount }.
        [resisted] { $species } resisted it, and lost { $amount }.
       *[other] { $species } lost { $amount }.
    }

# A move hit a member critically.
#   $species (text)
#   $amount (number)
#   $matchup (id): vulnerable, resisted or neutral
step-critical =
    { $matchup ->
        [vulnerable] A critical hit! { $species } is vulnerable to it, and lost { $amount }.
        [resisted] A critical hit! { $species } resisted it, and lost { $amount }.
       *[other] A critical hit! { $species } lost { $amount }.
    }

# A move or an item healed a member.
#   $species (text)
#   $amount (number)
step-healed = { $species } recovered { $amount }.

# A member gained part of the damage that it dealt.
#   $species (text)
#   $amount (number)
step-drained = { $species } drained { $amount }.

# One of a member's figures rose.
#   $species (text)
#   $figure (id): attack, defense or speed
#   $stages (number)
step-raised = { $species }'s { $figure } rose by { $stages }.

# One of a member's figures fell.
#   $species (text)
#   $figure (id): attack, defense or speed
#   $stages (number)
step-lowered = { $species }'s { $figure } fell by { $stages }.

# A member was poisoned.
#   $species (text)
step-poisoned = { $species } was poisoned.

# Poison hurt a member.
#   $species (text)
#   $amount (number)
step-poison-damage = { $species } lost { $amount } to poison.

# A member put up its guard.
#   $species (text)
step-guarded = { $species } is on guard.

# A member's move, or an item, changed nothing.
#   $species (text)
step-no-effect = It had no effect.

# A member has no hit points left.
#   $species (text)
step-down = { $species } is down.

# A member did nothing.
#   $species (text)
step-passed = { $species } did nothing.

# A team fled.
#   $team (text)
step-fled = { $team } fled.

# A wild creature was caught.
#   $species (text)
step-caught = { $species } was caught!

# A catch failed.
#   $species (text)
step-broke-free = { $species } broke free.

## Items

# A fighter bought items.
#   $name (text)
#   $item (text)
#   $quantity (number)
#   $cost (number)
item-purchased = { $name } bought { $quantity } × { $item } for { $cost }.

# The admin gave a player items.
#   $name (text)
#   $item (text)
#   $quantity (number)
item-granted = { $name } was given { $quantity } × { $item }.

# The admin took a player's items.
#   $name (text)
#   $item (text)
#   $quantity (number)
item-taken = { $name } gave up { $quantity } × { $item }.

## Refusals: teams and the wilds

# Someone asked for another's turns or moves.
refused-secret = A team's moves and choices are its owner's secret. The admin needs Act-As to see or make them.

# The catalog has no species to deal.
refused-no-species = This game has no species to deal a team from. The built-in game `wilds` has some.

# A member is not the team's owner's.
#   $name (text)
refused-not-the-teams-creature = { $name } does not belong to the team's owner.

# All of a team's creatures have been deleted.
#   $name (text)
refused-team-is-empty = { $name } has no members left. Give it new ones.

# A dealt team was used where members are needed.
#   $name (text)
refused-team-is-dealt = { $name } is a dealt team. This takes a team with members of its own.

# A choice was for another turn.
#   $turn (number)
refused-stale-turn = This battle is in turn { $turn }. Get the Turn again.

# A second choice in one turn.
#   $name (text)
refused-already-chosen = { $name } has made its choice for this turn.

# A choice is not among the options.
#   $choices (long text)
#   $count (number)
refused-invalid-choice =
    { $count ->
        [0] This team has nothing to choose in this turn.
       *[other] That is not one of the options: { $choices }.
    }

# A region needs an item that the player lacks.
#   $region (text)
#   $item (text)
refused-region-needs-item = Exploring { $region } needs { $item }.

# More items were to be taken than the player has.
#   $name (text)
#   $item (text)
#   $quantity (number)
refused-missing-item = { $name } has only { $quantity } × { $item }.

# An item has no price, or is retired.
#   $item (text)
refused-not-for-sale = { $item } is not for sale.

# A guest's fighter was to buy something.
#   $name (text)
refused-no-owner = { $name } has no owner, and only a player can hold items.

# A player typed in a creature's figures where they may not.
refused-only-catalog-creatures = In this world, { -creature-plural } come from the catalog. Send the `species_id` of a starter.

# A player asked for a species that must be found.
#   $species (text)
refused-not-a-starter = { $species } is not a starter, and must be found.

# A player asked for a second starter.
#   $name (text)
refused-has-a-creature = { $name } may take a starter only while owning no { -creature }. The rest must be caught.

# A player has too many teams.
#   $name (text)
#   $most (number)
limit-teams = { $name } may have { $most } teams at most. Delete one.

# A player has too many unfinished team battles.
#   $name (text)
#   $most (number)
limit-team-battles = { $name } may have { $most } unfinished team battles at most. Finish one.
