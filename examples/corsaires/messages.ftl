# Every message that is not here comes from the built-in French.
-wealth = crédit
-wealth-plural = crédits
-fighter = capitaine
-creature = mascotte
-house = flotte

with-skill =
    { $skill_id ->
        [laser] au laser
        [sabre] au sabre
        [pilotage] aux commandes
        [ruse] par la ruse
       *[abordage] à l’abordage
    }
fight-finished =
    { $winner } a battu { $loser } { with-skill } et rafle { $prize ->
        [one] { $prize } { -wealth }
       *[other] { $prize } { -wealth-plural }
    }.

player-created = { $name } débarque au Cap Noir.
fighter-created = { $name } hisse le pavillon noir.
fighter-departed = { $name } met le cap sur les étoiles inconnues.
creature-created = { $name } monte à bord.
person-summary = { $name } a { $age } ans. Butin : { $wealth }.
fighter-summary = { $name }, { a-kind }, a { $age } ans. Butin : { $wealth }.
fighter-summary-traveling = { $name }, { a-kind }, explore le ciel. Butin : { $wealth }.
refused-no-wealth = { $name } n’a plus un seul { -wealth }.
