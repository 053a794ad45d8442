### Tiltyard's messages in French. The syntax is Fluent: https://projectfluent.org
###
### Model-translated: a language model wrote this file, and no native speaker has reviewed it.
### A game's `[messages]` table may replace any message or term here. The rest fall back.
### Each comment lists the variables of its message. A number can select a plural form. An id is
### a fixed word to select on.

## Terms. `GET /catalog` gives them to clients as `words`.

# What fighters win and lose.
-wealth = richesse
-wealth-plural = { -wealth }

# A person who fights.
-fighter = combattant
-fighter-plural = { -fighter }s

# What gains levels, and evolves.
-creature = créature
-creature-plural = { -creature }s

# The server as a player, with no article.
-house = maison
-house-plural = { -house }s

## Phrases that other messages use

# The skill of a fight.
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
with-skill = ({ $skill })

# A fighter's kind.
#   $kind, $kind_lower (text): its name in the catalog, and that in lower case
#   $kind_id (id): fighter, wizard, warrior or knight_errant
a-kind = { $kind_lower }

## Players, people and fighters

# A player signed up.
#   $name (text)
player-created = { $name } a rejoint le jeu.

# A player was changed, and is suspended.
#   $name (text)
player-suspended = Le compte de { $name } est suspendu.

# A player, person, fighter, creature or team was changed.
#   $name (text)
updated = La fiche de { $name } a été mise à jour.

# A player, person, fighter, creature or team was deleted.
#   $name (text)
deleted = { $name } a quitté le monde.

# A person was created.
#   $name (text)
person-created = { $name } arrive en ville.

# A person's summary.
#   $name (text)
#   $age, $wealth (number)
person-summary =
    { $name }, { $age ->
        [one] { $age } an
       *[other] { $age } ans
    }, possède { $wealth } en { -wealth }.

# A fighter's summary.
#   $name (text)
#   $age, $wealth (number)
#   $kind, $kind_lower (text): its name in the catalog, and that in lower case
#   $kind_id (id): fighter, wizard, warrior or knight_errant
fighter-summary =
    { $name }, { a-kind } de { $age ->
        [one] { $age } an
       *[other] { $age } ans
    }, possède { $wealth } en { -wealth }.

# The summary of a knight who is away.
#   $name (text)
#   $age, $wealth (number)
#   $kind, $kind_lower (text): its name in the catalog, and that in lower case
#   $kind_id (id): fighter, wizard, warrior or knight_errant
fighter-summary-traveling =
    { $name }, { a-kind } de { $age ->
        [one] { $age } an
       *[other] { $age } ans
    }, possède { $wealth } en { -wealth }, et voyage.

# A fighter's `description`.
#   $fighter (text): the term -fighter, with a capital letter
#   $kind (text): its name in the catalog
#   $kind_id (id)
fighter-description = { $fighter } de classe { $kind }

# A fighter was created.
#   $name (text)
#   $kind, $kind_lower (text): its name in the catalog, and that in lower case
#   $kind_id (id): fighter, wizard, warrior or knight_errant
fighter-created = { $name } entre en lice comme { a-kind }.

# A person became a fighter.
#   $name (text)
#   $kind, $kind_lower (text): its name in the catalog, and that in lower case
#   $kind_id (id): fighter, wizard, warrior or knight_errant
fighter-enlisted = { $name } s'engage comme { a-kind }.

# A knight set out.
#   $name (text)
fighter-departed = { $name } part en quête d'un trésor.

# A knight came home.
#   $name (text)
#   $treasure (number): 0 if none was found
fighter-returned =
    { $treasure ->
        [0] { $name } revient les mains vides.
       *[other] { $name } revient avec un trésor d'une valeur de { $treasure }.
    }

# A fighter rested.
#   $name (text)
#   $hit_points (number)
fighter-rested =
    { $name } a pris du repos, et a { $hit_points ->
        [one] { $hit_points } point de vie
       *[other] { $hit_points } points de vie
    }.

# The admin gave wealth.
#   $name (text)
#   $amount (number)
granted = { $name } a reçu { $amount }.

# The admin gave wealth, and said why.
#   $name (text)
#   $amount (number)
#   $reason (long text)
granted-with-reason = { $name } a reçu { $amount } ({ $reason }).

# The admin took wealth.
#   $name (text)
#   $amount (number)
spent = { $name } a dépensé { $amount }.

# The admin took wealth, and said why.
#   $name (text)
#   $amount (number)
#   $reason (long text)
spent-with-reason = { $name } a dépensé { $amount } ({ $reason }).

## Challenges and fights

# A challenge waits for its answer.
#   $challenger, $opponent (text)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
challenge-pending = { $challenger } défie { $opponent } { with-skill }.

# The opponent declined.
#   $challenger, $opponent (text)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
challenge-declined = { $opponent } a refusé d'affronter { $challenger } { with-skill }.

# The challenger withdrew.
#   $challenger, $opponent (text)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
challenge-withdrawn = { $challenger } a retiré son défi à { $opponent }.

# A challenge got no answer in time.
#   $challenger, $opponent (text)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
challenge-expired = Le défi de { $challenger } à { $opponent } a expiré.

# A challenge was cancelled.
#   $challenger, $opponent (text)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
challenge-cancelled = Le défi de { $challenger } à { $opponent } a été annulé.

# A plain win.
#   $winner, $loser (text)
#   $prize (number)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
fight-finished = { $winner } a battu { $loser } { with-skill } et gagne { $prize }.

# A win for no stake, because the one who was challenged has a respite.
#   $winner, $loser (text)
#   $prize (number)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
#   $opponent (text): the one who was challenged
fight-finished-respite = { $winner } a battu { $loser } { with-skill } et gagne { $prize }, car { $opponent } bénéficie d'un répit.

# A win for no stake, because the winner's owner has reached the daily cap.
#   $winner, $loser (text)
#   $prize (number)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
fight-finished-friendly = { $winner } a battu { $loser } { with-skill } et gagne { $prize } : le combat était amical, car le propriétaire de { $winner } a atteint le plafond du jour.

# A win whose prize was not the plain stake.
#   $winner, $loser (text)
#   $prize (number)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
#   $upset (id): yes if the prize was raised for an upset, or no
#   $purse (number): the part of the prize that was a purse, or 0
#   $shortfall (id): why the prize was cut: poverty, allowance or none
fight-finished-adjusted =
    { $winner } a battu { $loser } { with-skill } et gagne { $prize }{ $upset ->
        [yes] { " " }pour cet exploit
       *[no] { "" }
    }{ $purse ->
        [0] { "" }
       *[other] , dont une bourse de { $purse }
    }{ $shortfall ->
        [poverty] , car { $loser } ne pouvait pas payer plus
        [allowance] , ce qui atteint le plafond du jour
       *[none] { "" }
    }.

## Creatures

# The summary of a creature that has no type.
#   $name (text)
#   $level, $hit_points, $max_hit_points (number)
creature-summary =
    { $name }, niveau { $level }, sans type, a { $hit_points ->
        [one] { $hit_points } point de vie
       *[other] { $hit_points } points de vie
    } sur { $max_hit_points }.

# The summary of a creature that has a type.
#   $name (text)
#   $level, $hit_points, $max_hit_points (number)
#   $type, $type_lower (text): its name in the catalog, and that in lower case
#   $type_id (id)
creature-summary-typed =
    { $name }, niveau { $level }, de type { $type_lower }, a { $hit_points ->
        [one] { $hit_points } point de vie
       *[other] { $hit_points } points de vie
    } sur { $max_hit_points }.

# A creature was created.
#   $name (text)
creature-created = { $name } entre en lice.

# A creature rested.
#   $name (text)
#   $hit_points (number)
creature-rested =
    { $name } a pris du repos, et a { $hit_points ->
        [one] { $hit_points } point de vie
       *[other] { $hit_points } points de vie
    }.

# A creature gained experience.
#   $name (text)
#   $experience (number)
experience-gained =
    { $name } a gagné { $experience ->
        [one] { $experience } point
       *[other] { $experience } points
    } d'expérience.

# A creature gained one level or more.
#   $name (text)
#   $level (number)
level-reached = { $name } a atteint le niveau { $level }.

# A creature evolved.
#   $name (text): its name before
#   $species (text): what it became
#   $type, $type_lower (text): its name in the catalog, and that in lower case
#   $type_id (id)
creature-evolved = { $name } a évolué en { $species }, de type { $type_lower } !

## Attacks, strikes and battles

# A plain attack hit.
#   $attacker, $target (text)
#   $damage (number)
attack-hit = { $attacker } a touché { $target } pour { $damage }.

# A plain attack hit critically.
#   $attacker, $target (text)
#   $damage (number)
attack-critical = { $attacker } a porté un coup critique à { $target }, pour { $damage } !

# A plain attack missed.
#   $attacker, $target (text)
#   $damage (number)
attack-missed = { $attacker } a manqué { $target }.

# A special attack with no effect of type.
#   $attacker, $target (text)
#   $damage (number)
special-attack = L'attaque spéciale de { $attacker } a infligé { $damage } à { $target }.

# A special attack on the same type.
#   $attacker, $target (text)
#   $damage (number)
special-attack-same-type = L'attaque spéciale de { $attacker } a infligé { $damage } à { $target }, qui est du même type.

# A special attack that the target resists.
#   $attacker, $target (text)
#   $damage (number)
special-attack-resisted = L'attaque spéciale de { $attacker } a infligé { $damage } à { $target }, qui y résiste.

# A special attack to which the target is vulnerable.
#   $attacker, $target (text)
#   $damage (number)
special-attack-vulnerable = L'attaque spéciale de { $attacker } a infligé { $damage } à { $target }, qui y est vulnérable.

# One fighter struck another.
#   $attacker, $target (text)
#   $damage (number)
fighter-struck = { $attacker } a frappé { $target } pour { $damage }.

# It follows an attack or a strike that left no hit points.
#   $target (text)
target-defeated = { $target } est hors de combat.

# A wizard prepared a spell.
#   $name (text)
spell-prepared = { $name } a préparé un sort.

# A battle waits for its answer.
#   $challenger, $opponent (text)
battle-pending = { $challenger } propose une bataille à { $opponent }.

# A battle is being fought.
#   $challenger, $opponent (text)
#   $mover (text): whose turn it is
battle-active = { $challenger } affronte { $opponent }, et c'est au tour de { $mover }.

# The opponent declined.
#   $challenger, $opponent (text)
battle-declined = { $opponent } a refusé d'affronter { $challenger }.

# A proposal was cancelled.
#   $challenger, $opponent (text)
battle-cancelled = La proposition de { $challenger } à { $opponent } a été annulée.

# A battle's tournament was cancelled.
#   $challenger, $opponent (text)
battle-called-off = La bataille entre { $challenger } et { $opponent } a été annulée.

# A proposal got no answer in time.
#   $challenger, $opponent (text)
battle-expired = La proposition de { $challenger } à { $opponent } a expiré.

# One side gave up.
#   $winner, $loser (text)
#   $turns (number)
battle-forfeited = { $loser } a abandonné la bataille face à { $winner }.

# One side did not move in time.
#   $winner, $loser (text)
#   $turns (number)
battle-timed-out = { $loser } n'a pas joué à temps, et { $winner } a gagné la bataille.

# One side defeated the other.
#   $winner, $loser (text)
#   $turns (number)
battle-won =
    { $winner } a battu { $loser } dans une bataille de { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.

# A battle reached its last turn.
#   $challenger, $opponent (text)
#   $turns (number)
battle-drawn =
    { $challenger } et { $opponent } ont fait match nul après { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.

## Tournaments

# A tournament takes entries.
#   $tournament (text)
#   $entries (number)
tournament-open =
    Le tournoi { $tournament } est ouvert, avec { $entries ->
        [one] { $entries } inscription
       *[other] { $entries } inscriptions
    }.

# A tournament of rounds is being played.
#   $tournament (text)
#   $round, $rounds (number)
tournament-in-round = Le tournoi { $tournament } en est à la ronde { $round } sur { $rounds }.

# A ladder is being played.
#   $tournament (text)
#   $entries (number)
tournament-running =
    Le tournoi { $tournament } est en cours, avec { $entries ->
        [one] { $entries } inscription
       *[other] { $entries } inscriptions
    }.

# A tournament was cancelled.
#   $tournament (text)
tournament-cancelled = Le tournoi { $tournament } a été annulé.

# A tournament was deleted.
#   $tournament (text)
tournament-deleted = Le tournoi { $tournament } a été supprimé.

# A tournament finished with nobody in it.
#   $tournament (text)
tournament-finished-empty = Le tournoi { $tournament } s'est terminé sans inscription.

# A tournament finished, and none of its entrants won it.
#   $tournament (text)
tournament-finished-unwon = Le tournoi { $tournament } s'est terminé sans vainqueur.

# A tournament has one winner.
#   $tournament, $winner (text)
tournament-won = { $winner } a remporté le tournoi { $tournament }.

# Two share first place.
#   $tournament, $first, $second (text)
tournament-won-by-two = { $first } et { $second } se partagent la première place du tournoi { $tournament }.

# Three share first place.
#   $tournament, $first, $second, $third (text)
tournament-won-by-three = { $first }, { $second } et { $third } se partagent la première place du tournoi { $tournament }.

# More than three share first place.
#   $tournament, $first (text)
tournament-won-by-many = { $first } et d'autres se partagent la première place du tournoi { $tournament }.

# An entrant came in.
#   $entrant, $tournament (text)
tournament-entered = { $entrant } s'inscrit au tournoi { $tournament }.

# An entrant left.
#   $entrant, $tournament (text)
tournament-withdrawn = { $entrant } se retire du tournoi { $tournament }.

# An entrant chose a skill in secret.
#   $entrant (text)
skill-sealed = La compétence de { $entrant } est scellée.

# A match was drawn.
#   $challenger, $opponent, $tournament (text)
match-pending = { $challenger } doit affronter { $opponent } au tournoi { $tournament }.

# A match was cancelled.
#   $challenger, $opponent, $tournament (text)
match-cancelled = Le match de { $challenger } contre { $opponent } au tournoi { $tournament } a été annulé.

# A match was won without play.
#   $winner, $loser, $tournament (text)
match-won-by-walkover = { $winner } a battu { $loser } par forfait au tournoi { $tournament }.

# A match was decided by a battle.
#   $winner, $loser, $tournament (text)
#   $turns (number)
match-won-by-battle =
    { $winner } a battu { $loser } en { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    } au tournoi { $tournament }.

# A team won more of a match's battles.
#   $winner, $loser, $tournament (text)
#   $won, $lost (number): the battles that the winner won and lost
match-won-by-battles = { $winner } a battu { $loser } par { $won } à { $lost } au tournoi { $tournament }.

# A level match between teams went by the hit points left.
#   $winner, $loser, $tournament (text)
match-won-by-hit-points = { $winner } a battu { $loser } aux points de vie au tournoi { $tournament }.

# A level match between teams went by a coin.
#   $winner, $loser, $tournament (text)
match-won-by-coin = { $winner } a battu { $loser } à pile ou face au tournoi { $tournament }.

# A match was decided by one bout.
#   $winner, $loser, $tournament (text)
#   $skill, $skill_lower (text): its name in the catalog, and that in lower case
#   $skill_id (id)
match-won-by-bout = { $winner } a battu { $loser } { with-skill } au tournoi { $tournament }.

# A match was won with two bouts.
#   $winner, $loser, $tournament (text)
#   $lost (number): the bouts that the winner lost
match-won-by-bouts = { $winner } a battu { $loser } par 2 assauts à { $lost } au tournoi { $tournament }.

## The world

# The event of a change of the rules.
rules-changed = Les règles ont changé.

# The answer to a change of the rules.
#   $changes (number)
rules-patched =
    { $changes ->
        [one] { $changes } règle a changé.
       *[other] { $changes } règles ont changé.
    }

# The event of a change of the catalog.
catalog-changed = Le catalogue a changé.

# An erasure is done.
erasure-finished = Un effacement est terminé.

## Refusals: permission

# A phrase for the next two messages: what the caller may not do.
#   $action (id)
privilege =
    { $action ->
        [enter] entrer dans ce monde, qui est privé
        [play] jouer dans ce monde
        [act_as_guests] agir au nom de ce qu'un invité a créé
        [act_as_players] agir au nom de ce qu'un joueur possède
        [say_me] dire qui est `me`
        [send_act_as] envoyer Act-As
        [create_players] créer des joueurs dans ce monde, qui est sur invitation
        [import_players] importer une liste de classe
        [set_external_id] définir un identifiant externe
        [find_by_external_id] trouver un joueur par son identifiant externe
        [moderate] suspendre un joueur, ou définir un identifiant externe
        [erase_others] effacer autre chose que son propre compte
        [write_app_metadata] écrire `app_metadata`
        [choose_owner] choisir un propriétaire
        [make_teams] créer une équipe
        [buy] acheter
        [see_secrets] voir ou faire les choix d'une équipe
        [grant_items] donner ou retirer des objets
        [choose_level] choisir le niveau de départ
        [grant_wealth] faire un don en { -wealth }
        [grant_experience] accorder de l'expérience dans ce monde, où elle se gagne
        [offer_prizes] offrir des prix, ou créer une série
        [enter_everyone] inscrire tout le monde à un tournoi
        [list_everyone] lister les joueurs non inscrits
        [change_rules] changer les règles
        [make_worlds] créer des mondes
        [change_worlds] modifier des mondes
        [delete_worlds] supprimer des mondes
        [manage_worlds] créer, lister, modifier ou supprimer des mondes
        [issue_admin_token] émettre le jeton d'administration d'un monde
       *[other] faire cela
    }

# A guest asked for what needs a token.
#   $action (id)
refused-token-needed = Il faut un jeton pour { privilege }. Envoyez-le sous la forme `Authorization: Bearer TOKEN`.

# A player asked for what only the admin may do.
#   $action (id)
refused-admin-only = Seul l'administrateur peut { privilege }.

# A player acted as what another owns.
refused-not-yours = Ceci appartient à un autre joueur. Seuls ce joueur et l'administrateur peuvent agir en son nom.

# The admin was treated as a player.
refused-admin-is-built-in = L'administrateur est intégré : il ne peut être ni modifié ni supprimé, et n'a que le jeton du serveur.

# A suspended player tried to write.
refused-suspended = Ce joueur est suspendu. Seul l'administrateur peut lever la suspension.

# A write to a closed world.
refused-world-closed = Ce monde est fermé pour le moment. Seul l'administrateur peut y changer quelque chose.

# Someone acted as what the house owns.
refused-house-plays-itself = Ceci appartient au serveur ({ -house }), qui seul agit en son nom. Les clés `house` des règles le modifient.

## Refusals: people and fighters

# Nothing has the id in the path. The sort is player, token, person, fighter, creature, combatant,
# challenge, fight, battle, tournament, entrant, match or erasure.
#   $sort (id)
refused-not-found =
    { $sort ->
        [player] Aucun joueur
        [token] Aucun jeton
        [person] Aucune personne
        [fighter] Aucune fiche de { -fighter }
        [creature] Aucune fiche de { -creature }
        [combatant] Aucune fiche de { -fighter } ou de { -creature }
        [team] Aucune équipe
        [challenge] Aucun défi
        [fight] Aucun combat
        [battle] Aucune bataille
        [tournament] Aucun tournoi
        [entrant] Aucun participant
        [match] Aucun match
        [erasure] Aucun effacement
       *[other] Rien
    } n'a cet identifiant.

# A person was named in place of a fighter.
#   $name (text)
refused-not-a-fighter = { $name } n'est pas { -fighter }, et doit d'abord s'engager.

# A player's name is taken.
#   $name (text)
refused-duplicate-player = Un joueur nommé { $name } existe déjà. Choisissez un autre nom.

# An external id is taken.
refused-duplicate-external-id = Un autre joueur a cet identifiant externe.

# A person's name and age are taken.
#   $name (text)
refused-duplicate-person = Une personne nommée { $name } existe déjà à cet âge. Changez le nom ou l'âge.

# A fighter tried to enlist.
#   $name (text)
refused-already-a-fighter = { $name } est déjà { -fighter }.

# A child tried to enlist.
#   $name (text)
refused-not-adult = { $name } doit avoir au moins 18 ans pour s'engager.

# It takes wealth to enlist or to fight.
#   $name (text)
refused-no-wealth = { $name } n'a pas de { -wealth }.

# More was to be spent than there is.
#   $name (text)
#   $wealth (number)
refused-insufficient-wealth = { $name } n'a que { $wealth } à dépenser.

# Another kind tried to travel.
#   $name (text)
refused-not-a-knight = { $name } n'est pas d'une classe qui voyage.

# A knight is away.
#   $name (text)
refused-traveling = { $name } est en voyage, et doit d'abord rentrer.

# A knight at home tried to return.
#   $name (text)
refused-not-traveling = { $name } n'est pas en voyage.

# A knight tried to return too soon.
#   $name (text)
#   $time (text): a time in UTC
refused-still-on-the-road = { $name } ne peut pas rentrer avant { $time }.

## Refusals: challenges

# The opponent's owner is suspended.
#   $name (text)
refused-opponent-suspended = { $name } appartient à un joueur suspendu.

# Both sides are the same.
#   $name (text)
refused-self-challenge = { $name } doit défier quelqu'un d'autre.

# Both sides have one owner.
refused-same-owner = Dans ce monde, deux adversaires ne peuvent pas appartenir au même joueur.

# A challenge was repeated.
refused-duplicate-challenge = La même demande est déjà en attente.

# Two owners must wait to meet again.
#   $time (text): a time in UTC
refused-rematch-wait = Ces deux joueurs se sont affrontés trop récemment. Ils pourront recommencer à { $time }.

# An answer came too late.
#   $status (id)
refused-challenge-not-pending =
    Ce défi n'est plus en attente : il est { $status ->
        [fought] disputé
        [declined] refusé
        [withdrawn] retiré
        [expired] expiré
        [cancelled] annulé
       *[other] { $status }
    }.

# This kind has no requests to answer.
#   $name (text)
refused-keeps-no-requests = { $name } se bat dès qu'on lui lance un défi, et ne garde aucune demande.

# There is no request to answer.
#   $name (text)
refused-no-pending-challenges = Aucune demande n'attend { $name }.

# Every request is blocked.
#   $name (text)
refused-no-eligible-challenge = Aucune demande faite à { $name } ne peut être disputée maintenant. Le `blocked_by` de chacune dit pourquoi.

# A challenger tried to withdraw too soon.
#   $name (text)
refused-withdraw-not-allowed = { $name } ne peut se retirer qu'après avoir combattu un autre adversaire.

## Refusals: attacks and battles

# Another kind tried to prepare a spell.
#   $name (text)
refused-not-a-wizard = { $name } n'est pas d'une classe qui prépare des sorts.

# The target is the attacker.
#   $name (text)
refused-self-attack = { $name } doit choisir une autre cible.

# A special attack needs a type.
#   $name (text)
refused-not-evolved = { $name } n'a pas évolué, et n'a donc pas d'attaque spéciale.

# No hit points are left.
#   $name (text)
refused-incapacitated = { $name } est hors de combat, et doit d'abord se reposer.

# A battle is in the way.
#   $name (text)
refused-in-battle = { $name } est dans une bataille, qui doit d'abord se terminer.

# An attack or a strike outside a battle.
refused-battle-required = Dans ce monde, on n'attaque et on ne frappe que dans une bataille. Proposez-en une.

# A move out of turn.
#   $name (text)
refused-not-your-turn = Ce n'est pas le tour de { $name }.

# A proposal was repeated.
refused-duplicate-battle = La même bataille a déjà été proposée.

# An answer came too late.
#   $status (id)
refused-battle-not-pending =
    Cette bataille n'attend pas de réponse : son état est « { $status ->
        [pending] en attente
        [active] en cours
        [finished] terminé
        [declined] refusé
        [cancelled] annulé
        [expired] expiré
       *[other] { $status }
    } ».

# A battle has not begun, or has ended.
#   $status (id)
refused-battle-not-active =
    Cette bataille n'est pas en cours : son état est « { $status ->
        [pending] en attente
        [active] en cours
        [finished] terminé
        [declined] refusé
        [cancelled] annulé
        [expired] expiré
       *[other] { $status }
    } ».

# There is nothing to explore.
refused-no-wild-creatures = Ce monde n'a pas de { -creature-plural } sauvages. La règle `house.wild_creatures` est désactivée.

## Refusals: tournaments

# A change came too late.
#   $status (id)
refused-tournament-not-open =
    Ce tournoi n'accepte pas ce changement maintenant : il est { $status ->
        [open] ouvert
        [running] en cours
        [finished] terminé
        [cancelled] annulé
       *[other] { $status }
    }.

# A tournament has not begun, or has ended.
#   $status (id)
refused-tournament-not-running =
    Ce tournoi ne se joue pas en ce moment : il est { $status ->
        [open] ouvert
        [running] en cours
        [finished] terminé
        [cancelled] annulé
       *[other] { $status }
    }.

# An entry was repeated.
#   $name (text)
refused-duplicate-entry = { $name } participe déjà.

# The entrant is not in the tournament.
refused-not-entered = Ce participant n'est pas dans ce tournoi, ou s'en est retiré.

# A barred player tried to enter.
refused-barred = L'organisateur a exclu ce joueur du tournoi.

# Only a ladder allows this.
refused-not-a-ladder = Ce tournoi n'est pas un classement libre. Le serveur joue ses matchs, et y met fin.

# A second match was asked for.
refused-duplicate-match = Un match a déjà été tiré au sort, et doit d'abord être joué.

# A match was played too late.
#   $status (id)
refused-match-not-pending =
    Ce match est terminé : il a été { $status ->
        [played] joué
        [walkover] gagné par forfait
        [cancelled] annulé
       *[other] { $status }
    }.

# A ladder has no other player.
refused-no-opponent = Il n'y a personne à affronter. Attendez qu'un autre joueur s'inscrive.

# A ladder's matches for the day are used up.
#   $name (text)
#   $time (text): a time in UTC
refused-no-matches-left = { $name } a joué tous ses matchs du jour. Il y en aura d'autres à { $time }.

## Refusals: limits

# The world has no room.
#   $most (number)
limit-world = Le monde est plein : sa capacité est de { $most }. Supprimez quelque chose.

# The server has no room for a world.
#   $most (number)
limit-worlds = Le serveur a atteint le nombre de mondes que permet --max-worlds : { $most }.

# Too many erasures are running.
#   $most (number)
limit-erasures = { $most } effacements sont déjà en cours. Réessayez dans une minute.

# A player has too many tokens.
#   $name (text)
#   $most (number)
limit-tokens = { $name } a { $most } jetons, le maximum permis. Révoquez les autres.

# A player owns too many people and fighters.
#   $name (text)
#   $most (number)
limit-people = { $name } a atteint son maximum de personnes et de { -fighter-plural } : { $most }. Faites de la place.

# A player owns too many creatures.
#   $name (text)
#   $most (number)
limit-creatures = { $name } a atteint son maximum de { -creature-plural } : { $most }. Faites de la place.

# A player has created too much in a day.
#   $name (text)
#   $most (number)
#   $time (text): a time in UTC
limit-creations =
    { $name } peut créer ou renommer { $most ->
        [one] { $most } chose
       *[other] { $most } choses
    } en 24 heures, et la prochaine à { $time }.

# A fighter has sent too many requests.
#   $name (text)
#   $most (number)
limit-requests-sent = { $name } a { $most } demandes en attente chez d'autres, le maximum permis.

# A fighter has too many requests to answer.
#   $name (text)
#   $most (number)
limit-requests-received = { $name } a { $most } demandes à traiter, le maximum permis.

# One side is in too many proposed battles.
#   $name (text)
#   $most (number)
limit-proposals = { $name } figure dans { $most } batailles proposées, le maximum permis.

# A player hosts too many tournaments at once.
#   $name (text)
#   $most (number)
limit-unfinished-tournaments = { $name } peut organiser au plus { $most } tournois à la fois. Terminez-en un.

# A player has too many tournaments.
#   $name (text)
#   $most (number)
limit-tournaments = { $name } peut avoir au plus { $most } tournois. Supprimez-en un.

# A player has too many entries in a tournament.
#   $name (text)
#   $most (number)
limit-entries-of-player =
    { $name } peut avoir au plus { $most ->
        [one] { $most } inscription
       *[other] { $most } inscriptions
    } dans ce tournoi.

# A tournament is full.
#   $tournament (text)
#   $most (number)
limit-entries = Le tournoi { $tournament } est complet, avec { $most } inscriptions.

# `enter_everyone` would overfill a tournament.
#   $most (number)
limit-everyone = Il n'y a pas de place pour tout le monde : avec ces réglages, le tournoi accepte au plus { $most } inscriptions.

# A tournament has barred too many players.
#   $tournament (text)
#   $most (number)
limit-barred = Le tournoi { $tournament } a exclu { $most } joueurs, le maximum permis.

## Refusals: the entry budget

# A new fighter's levels are too high.
#   $skills (number)
#   $most (number)
budget-skills = La somme des { $skills } niveaux de compétence ne peut pas dépasser { $most }.

# A new person is too rich.
#   $most (number)
budget-wealth = Le montant de départ en { -wealth } ne peut pas dépasser { $most }.

# A new creature is too strong.
#   $most (number)
#   $cost (number)
budget-figures = max_hit_points + 3 x attack + 3 x defense ne peut pas dépasser { $most }, et vaut { $cost }.

# A new creature is worth too little.
#   $least (number)
budget-low-experience-value = experience_value doit valoir au moins { $least }.

# A new creature is worth too much.
#   $most (number)
budget-high-experience-value = experience_value ne peut pas dépasser { $most }.

# A new creature evolves too early.
#   $least (number)
budget-evolution-level = Le niveau d'évolution doit être au moins { $least }.

## Teams

# A team with members of its own.
#   $name (text)
#   $members (number)
#   $wins (number)
#   $losses (number)
team = { $name }, une équipe de { $members } : { $wins } victoire(s) et { $losses } défaite(s).

# A team that is dealt new members for each battle.
#   $name (text)
#   $wins (number)
#   $losses (number)
team-dealt = { $name }, une équipe tirée au sort : { $wins } victoire(s) et { $losses } défaite(s).

# A team was made.
#   $name (text)
team-created = L'équipe { $name } est prête au combat.

# A creature of the catalog learned a move.
#   $name (text)
#   $move_name (text)
creature-learned = { $name } a appris { $move_name }.

# A team battle is being played.
#   $challenger (text)
#   $opponent (text)
#   $turn (number)
team-battle-active = { $challenger } affronte { $opponent }, au tour { $turn }.

# A team battle reached its turn limit.
#   $winner (text)
#   $loser (text)
#   $turns (number)
battle-decided = { $winner } l'emporte sur { $loser } aux points de vie, à la limite des tours.

# A wild creature was caught.
#   $team (text)
#   $species (text)
battle-caught = { $team } a capturé { $species } !

# A team fled from a wild creature.
#   $team (text)
#   $species (text)
battle-fled = { $team } a fui devant { $species }.

# The label of a switch.
#   $name (text)
option-switch = Envoyer { $name }

# The label of an item.
#   $item (text)
option-item = Utiliser { $item }

# The label of fleeing.
option-flee = Fuir

# The label of a pass, when no move has a use left.
option-pass = Passer

## The steps of a turn

# A member became the active one.
#   $team (text)
#   $species (text)
step-switched = { $team } envoie { $species }.

# A team used an item.
#   $team (text)
#   $item (text)
step-used-item = { $team } utilise { $item }.

# A member made a move.
#   $team (text)
#   $species (text)
#   $move_name (text)
step-moved = { $species } ({ $team }) utilise { $move_name }.

# A wild creature made a move.
#   $species (text)
#   $move_name (text)
step-wild-moved = { $species } sauvage utilise { $move_name }.

# A member's move missed.
#   $species (text)
step-missed = { $species } rate son coup.

# A member's guard blocked a move.
#   $species (text)
step-blocked = { $species } pare le coup.

# A move hit a member.
#   $species (text)
#   $amount (number)
#   $matchup (id): vulnerable, resisted or neutral
step-damaged =
    { $matchup ->
        [vulnerable] { $species } y est vulnérable, et perd { $amount }.
        [resisted] { $species } y résiste, et perd { $amount }.
       *[other] { $species } perd { $amount }.
    }

# A move hit a member critically.
#   $species (text)
#   $amount (number)
#   $matchup (id): vulnerable, resisted or neutral
step-critical =
    { $matchup ->
        [vulnerable] Coup critique ! { $species } y est vulnérable, et perd { $amount }.
        [resisted] Coup critique ! { $species } y résiste, et perd { $amount }.
       *[other] Coup critique ! { $species } perd { $amount }.
    }

# A move or an item healed a member.
#   $species (text)
#   $amount (number)
step-healed = { $species } récupère { $amount }.

# A member gained part of the damage that it dealt.
#   $species (text)
#   $amount (number)
step-drained = { $species } absorbe { $amount }.

# One of a member's figures rose.
#   $species (text)
#   $figure (id): attack, defense or speed
#   $stages (number)
step-raised =
    { $figure ->
        [attack] L'attaque de { $species } augmente de { $stages }.
        [defense] La défense de { $species } augmente de { $stages }.
       *[other] La vitesse de { $species } augmente de { $stages }.
    }

# One of a member's figures fell.
#   $species (text)
#   $figure (id): attack, defense or speed
#   $stages (number)
step-lowered =
    { $figure ->
        [attack] L'attaque de { $species } baisse de { $stages }.
        [defense] La défense de { $species } baisse de { $stages }.
       *[other] La vitesse de { $species } baisse de { $stages }.
    }

# A member was poisoned.
#   $species (text)
step-poisoned = Le poison atteint { $species }.

# Poison hurt a member.
#   $species (text)
#   $amount (number)
step-poison-damage = { $species } perd { $amount } à cause du poison.

# A member put up its guard.
#   $species (text)
step-guarded = { $species } se met en garde.

# A member's move, or an item, changed nothing.
#   $species (text)
step-no-effect = Cela n'a aucun effet.

# A member has no hit points left.
#   $species (text)
step-down = { $species } est hors de combat.

# A member did nothing.
#   $species (text)
step-passed = { $species } ne fait rien.

# A team fled.
#   $team (text)
step-fled = { $team } prend la fuite.

# A wild creature was caught.
#   $species (text)
step-caught = Capture réussie : { $species } !

# A catch failed.
#   $species (text)
step-broke-free = { $species } s'échappe.

## Items

# A fighter bought items.
#   $name (text)
#   $item (text)
#   $quantity (number)
#   $cost (number)
item-purchased = { $name } achète { $quantity } × { $item } pour { $cost }.

# The admin gave a player items.
#   $name (text)
#   $item (text)
#   $quantity (number)
item-granted = { $name } reçoit { $quantity } × { $item }.

# The admin took a player's items.
#   $name (text)
#   $item (text)
#   $quantity (number)
item-taken = { $name } rend { $quantity } × { $item }.

## Refusals: teams and the wilds

# Someone asked for another's turns or moves.
refused-secret = Les capacités et les choix d'une équipe sont le secret de son propriétaire. L'administrateur doit envoyer Act-As.

# The catalog has no species to deal.
refused-no-species = Ce jeu n'a aucune espèce pour tirer une équipe au sort. Le jeu intégré `wilds` en a.

# A member is not the team's owner's.
#   $name (text)
refused-not-the-teams-creature = { $name } n'appartient pas au propriétaire de l'équipe.

# All of a team's creatures have been deleted.
#   $name (text)
refused-team-is-empty = { $name } n'a plus de membres. Donnez-lui-en de nouveaux.

# A dealt team was used where members are needed.
#   $name (text)
refused-team-is-dealt = { $name } est une équipe tirée au sort. Il faut ici une équipe qui a ses propres membres.

# A choice was for another turn.
#   $turn (number)
refused-stale-turn = Cette bataille en est au tour { $turn }. Relisez le tour.

# A second choice in one turn.
#   $name (text)
refused-already-chosen = { $name } a déjà fait son choix pour ce tour.

# A choice is not among the options.
#   $choices (long text)
#   $count (number)
refused-invalid-choice =
    { $count ->
        [0] Cette équipe n'a rien à choisir à ce tour.
       *[other] Ce choix ne fait pas partie des options : { $choices }.
    }

# A region needs an item that the player lacks.
#   $region (text)
#   $item (text)
refused-region-needs-item = Pour explorer { $region }, il faut { $item }.

# More items were to be taken than the player has.
#   $name (text)
#   $item (text)
#   $quantity (number)
refused-missing-item = { $name } n'a que { $quantity } × { $item }.

# An item has no price, or is retired.
#   $item (text)
refused-not-for-sale = { $item } n'est pas à vendre.

# A guest's fighter was to buy something.
#   $name (text)
refused-no-owner = { $name } n'a pas de propriétaire, et seul un joueur peut avoir des objets.

# A player typed in a creature's figures where they may not.
refused-only-catalog-creatures = Dans ce monde, les { -creature-plural } viennent du catalogue. Envoyez le `species_id` d'une espèce de départ.

# A player asked for a species that must be found.
#   $species (text)
refused-not-a-starter = { $species } n'est pas une espèce de départ : il faut la trouver.

# A player asked for a second starter.
#   $name (text)
refused-has-a-creature = { $name } ne peut prendre une espèce de départ que sans posséder de { -creature }. Les autres se capturent.

# A player has too many teams.
#   $name (text)
#   $most (number)
limit-teams = { $name } peut avoir { $most } équipes au plus. Supprimez-en une.

# A player has too many unfinished team battles.
#   $name (text)
#   $most (number)
limit-team-battles = { $name } peut avoir { $most } batailles d'équipes en cours au plus. Terminez-en une.
