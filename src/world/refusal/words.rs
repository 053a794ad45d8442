//! The fixed words that the message of a refusal selects on.

use crate::rules::words;

words! {
    /// What takes a token, or the admin's token. The message `privilege` has a phrase for each.
    Privilege {
        Enter = "enter",
        Play = "play",
        ActAsGuests = "act_as_guests",
        ActAsPlayers = "act_as_players",
        SayMe = "say_me",
        SendActAs = "send_act_as",
        CreatePlayers = "create_players",
        ImportPlayers = "import_players",
        SetExternalId = "set_external_id",
        FindByExternalId = "find_by_external_id",
        Moderate = "moderate",
        EraseOthers = "erase_others",
        WriteAppMetadata = "write_app_metadata",
        ChooseOwner = "choose_owner",
        MakeTeams = "make_teams",
        Buy = "buy",
        SeeSecrets = "see_secrets",
        GrantItems = "grant_items",
        ChooseLevel = "choose_level",
        GrantWealth = "grant_wealth",
        GrantExperience = "grant_experience",
        OfferPrizes = "offer_prizes",
        EnterEveryone = "enter_everyone",
        ListEveryone = "list_everyone",
        ChangeRules = "change_rules",
        MakeWorlds = "make_worlds",
        ChangeWorlds = "change_worlds",
        DeleteWorlds = "delete_worlds",
        ManageWorlds = "manage_worlds",
        IssueAdminToken = "issue_admin_token",
    }
}

words! {
    /// What was looked for. A combatant is a fighter or a creature.
    Sort {
        Player = "player",
        Token = "token",
        Person = "person",
        Fighter = "fighter",
        Creature = "creature",
        Team = "team",
        Combatant = "combatant",
        Challenge = "challenge",
        Fight = "fight",
        Battle = "battle",
        Tournament = "tournament",
        Entrant = "entrant",
        Match = "match",
        Erasure = "erasure",
    }
}
