### For those who write roles.

not-a-role = { $given } is not a Role.
roles-not-a-list = roles must be a list of roles, such as [ROLE] or what werewolf.roles.load returns, not { $given }.
bad-role = The role "{ $role }" cannot be played: { $fault }
role-unworded = Ask whoever wrote this role what it does.
role-fault =
    .type = a value is of the wrong kind: { $cause }
    .class = write { $name }(), with its brackets.
    .twice = two different roles have this id.
    .game = its game must be "one-night" or "classic".
    .id = its id must be up to four words of small English letters, joined by hyphens.
    .taken = the game already uses this id.
    .shipped-only = only the roles that are shipped can have a vow, or count as another card.
    .unknown-role = after, wakes_with, appears_as and replaces can name only a role that this game ships.
    .steps = its night must be up to four NightSteps, each with a first effect or up to four actions.
    .verb = a verb must be up to four words of small English letters, joined by hyphens, and not one that the game itself uses, such as pass, vote or kill.
    .spelling = in a script, its verb "{ $verb }" would be taken for "{ $other }".
    .effects = an action needs one to four different effects.
    .when = a condition must be one of this game's options, with one of that option's values.
    .other-games-trait = it has a trait that only the other game knows.
    .targets = an action has targets, or a count of them, that this game cannot offer.
    .effect = an action has an effect that this game lacks, or that does not fit its targets.
    .after = it can follow only a role that wakes, from the one that copies to the last that moves or looks at cards.
    .wakes-with = it can wake only with a role that meets others.
    .not-alone = a role that makes a choice must be unique, and its copy cannot wake alongside it.
    .meets = it can meet once in a night: its own kind, or a shipped role that does not copy.
    .first = a step's first effect can only be one Meet, or one look at the player's own card.
    .if-alone = a step has both a first effect and actions just when it is if_alone, and then it must meet, and cannot be forced. To choose after seeing something, use two steps.
    .taps = a tap must show what is meant, so a step can offer one action on players, one on the center, and others with no target and a verb of their own.
    .repeated-verb = a script could not tell its steps apart. Steps can share a verb only if each has that one action, with targets and no condition.
    .not-unique = a role that makes a choice must be unique.
    .replaces = it can replace only a card of its own team that is not unique.
    .classic-team = its team must be the village or the wolves.
    .classic-wolf = a wolf must wake with "werewolf", and no other role can wake with another.
    .classic-steps = it can have one step, or as a wolf none.
    .classic-verbs = each of its actions needs a verb of its own.
    .classic-taps = it can offer up to two actions on the living, and two on the dead.
    .classic-meaning = a verb that a shipped role has must have the same effects, since the story is told by verb.
    .long-words = its words can have up to { $most } characters.
    .undotted = line { $line } of its words is indented, so its key must begin with a dot.
    .control = line { $line } of its words holds a control character.
    .key = its words have the key "{ $key }" twice, or the game already has it.
    .name = its name must be one line of up to { $most } characters.
role-words =
    .syntax = line { $line } of its words is not of the form "key = text". Use plain spaces, not tabs or no-break spaces.
    .braces = the words for "{ $key }" hold braces, and nothing is filled in there.
    .missing = its words must have "{ $key } = Name", and below it an indented ".does = What it does."
no-role-folder = { $folder } is not a folder with a role.py, or with folders that have one.
role-in-two-folders = { $one } and { $other } hold different roles with the same id, "{ $role }".
role-file-failed = { $file }: { $cause }
role-file-no-role = It must set ROLE to a Role.
role-file-encoding = Save it as plain text in UTF-8.
role-picture = It must be one <svg> element, with xmlns="http://www.w3.org/2000/svg" and a viewBox.
help-roles = A folder with a role of your own, or with several such folders. Its role.py is run. May be repeated.

help-check-roles =
    Try roles in the rules, rooms, narrator, solver, bots and environments.

    It prints a line for each role, and one for each check that failed or could not be run. It exits with status 1 if any failed.
    .folders = A folder with a role, or with several such folders. Its role.py is run. With none, the shipped roles.
    .effort = Play this many times as many games. Above 1, every game is played in every way.
    .json = Print one line of JSON for each role: `game`, `role`, the checks `passed`, and `failed` and `skipped` with their causes.
check-tally = { $game } { $role }: { $failed ->
    [0] passed { $passed } checks
   *[other] FAILED { $failed }, passed { $passed }
}
check-line =
    .failed = { $check } failed: { $cause }
    .skipped = { $check } was not checked: { $cause }
check-no-pettingzoo = PettingZoo is not installed. It comes with the extra "env".
check-failed =
    .no-words = it has no name, or nothing says what it does.
    .namesake = its name, "{ $name }", could be taken for another card's.
    .untold = its player's story does not name it, in the language "{ $language }".
    .script = this script replays as another game: { $script }
    .rounds = this night goes differently when it is called role by role: { $script }
    .copy = the player who copies it does not wake or count as it: { $script }
    .calls = the narrator calls it { $count } times.
    .stuck = a room played "{ $way }" never gets past the step "{ $step }".
    .way = a room played "{ $way }" does not end as the rules do, given the same answers.
    .decoy = in a room played "{ $way }", no decoy takes the taps that its prompt does.
    .overheard = an event of the kind "{ $kind }" reaches somebody who was not awake for it.
    .leak = in a room played "{ $way }", what { $player } is sent, or when, depends on where the card lies.
    .onlooker = an onlooker
    .restart = a room played "{ $way }" goes on differently after a restart.
    .ruled-out = for { $player }, the solver rules out what really happened: { $script }
    .miscounted = for { $player }, the solver's odds differ from a count of every night: { $script }
    .unfinished = the game did not end.
    .environment = an action that the mask allows is illegal, or an observation is outside its space.
