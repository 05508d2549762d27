// Written by scripts/write_reference, from the server's own types.

/**
 * @typedef {object} View
 * @property {Absence[]} absent
 * @property {any[]} added
 * @property {string} [aloud]
 * @property {string[]} buttons
 * @property {Calling | null} call
 * @property {boolean} [can_proclaim]
 * @property {string[]} center
 * @property {Ceremony} [ceremony]
 * @property {Said[]} chat
 * @property {StandingClaim[]} claims
 * @property {string} code
 * @property {Console} [console]
 * @property {Cue | null} cue
 * @property {number | null} deadline
 * @property {string[]} deck
 * @property {Device[]} [devices]
 * @property {number} earlier
 * @property {string[]} [found]
 * @property {string} game
 * @property {number} games
 * @property {LastMove} [last_move]
 * @property {boolean} [late_night]
 * @property {boolean} locked
 * @property {boolean} [lovers_wake]
 * @property {boolean} [may_resume]
 * @property {string | null} moderator
 * @property {Spectacle[]} [moments]
 * @property {string} [name]
 * @property {string[]} [news]
 * @property {NextGame | null} next
 * @property {Notice[]} notices
 * @property {boolean} one_phone
 * @property {Passing | null} passing
 * @property {number | null} paused
 * @property {"day" | "deal" | "lobby" | "night" | "over" | "vote"} phase
 * @property {boolean} phones
 * @property {boolean} [program_can_run]
 * @property {Prompt | null} prompt
 * @property {boolean} real_cards
 * @property {Result | null} result
 * @property {number} [round]
 * @property {number} [rounds]
 * @property {Person[]} seats
 * @property {Settings} settings
 * @property {Speaker | null} [speaker]
 * @property {boolean} speaks
 * @property {CurrentStep | null} step
 * @property {Takeover[]} takeovers
 * @property {Tally | null} [tally]
 * @property {RoleToken[]} tokens
 * @property {Device | null} voice
 * @property {Person[]} waiting
 * @property {You | null} you
 */

/**
 * @typedef {object} TakeoverView
 * @property {string} asking
 * @property {string} code
 * @property {null} deadline
 * @property {string} game
 * @property {"day" | "deal" | "lobby" | "night" | "over" | "vote"} phase
 * @property {null} prompt
 * @property {null} result
 * @property {Person[]} seats
 * @property {number | null} unanswered
 * @property {null} you
 */

/**
 * @typedef {object} RoleEntry
 * @property {Record<string, string | null>} artifacts
 * @property {Form[]} forms
 * @property {string} goal
 * @property {HouseRole} [house]
 * @property {string} id
 * @property {Power[]} powers
 * @property {string | null} replaces
 * @property {"alone" | "copied" | "village" | "wolves"} side
 * @property {("disguised" | "dreams" | "first-night" | "guards" | "heir" | "if-alone" | "pairs" | "proclaims" | "reprieved" | "shoots" | "turns" | "vow" | "wolf")[]} traits
 * @property {boolean} unique
 * @property {number | null} wakes
 * @property {string | null} wakes_with
 */

/**
 * @typedef {object} AddedRole
 * @property {Record<string, string | null>} artifacts
 * @property {Form[]} forms
 * @property {string} goal
 * @property {HouseRole} [house]
 * @property {string} id
 * @property {Power[]} powers
 * @property {string | null} replaces
 * @property {"alone" | "copied" | "village" | "wolves"} side
 * @property {("disguised" | "dreams" | "first-night" | "guards" | "heir" | "if-alone" | "pairs" | "proclaims" | "reprieved" | "shoots" | "turns" | "vow" | "wolf")[]} traits
 * @property {boolean} unique
 * @property {number | null} wakes
 * @property {string | null} wakes_with
 * @property {Record<string, any[]>} words
 */

/**
 * @typedef {object} Absence
 * @property {"host" | "moderator"} job
 * @property {string} name
 * @property {number | null} until
 */

/**
 * @typedef {object} Aftermath
 * @property {boolean} ends_game
 * @property {string[]} follows
 */

/**
 * @typedef {object} Award
 * @property {string} id
 * @property {string} title
 * @property {Winner[]} winners
 */

/**
 * @typedef {object} Calling
 * @property {string} name
 * @property {"choose" | "see" | "sleep" | "wake"} part
 */

/**
 * @typedef {object} Ceremony
 * @property {Award[]} awards
 * @property {number} games
 * @property {Score[]} scores
 */

/**
 * @typedef {object} Chapter
 * @property {string} title
 * @property {string[]} lines
 * @property {Record<string, string>} aims
 * @property {string[]} dead
 */

/**
 * @typedef {object} Choice
 * @property {string} does
 * @property {string[]} targets
 */

/**
 * @typedef {object} Console
 * @property {string | null} accused
 * @property {ConsoleCall[]} calls
 * @property {boolean} can_undo
 * @property {boolean} ends_game
 * @property {string | null} line
 * @property {boolean} more_calls
 * @property {NotebookEntry[]} notebook
 * @property {string[]} preview
 * @property {string} tale
 * @property {string[]} will_mark
 */

/**
 * @typedef {object} ConsoleCall
 * @property {Record<string, Choice | null>} answers
 * @property {string | null} hint
 * @property {string} line
 * @property {Option[]} options
 * @property {string[]} players
 * @property {string} role
 */

/**
 * @typedef {object} Cue
 * @property {string} id
 * @property {CueLine[]} lines
 * @property {string | null} caption
 * @property {"drums" | "night" | null} bed
 * @property {string | null} last_minute
 */

/**
 * @typedef {object} CueLine
 * @property {string | null} [key]
 * @property {string | null} [text]
 */

/**
 * @typedef {object} CurrentStep
 * @property {string} id
 * @property {"choose" | "countdown" | "dawn" | "day" | "deal" | "dusk" | "introduce" | "learn" | "shot" | "talk" | "vote"} name
 */

/**
 * @typedef {object} Device
 * @property {string} id
 * @property {string | null} name
 */

/**
 * @typedef {object} Form
 * @property {number} count
 * @property {boolean} center
 * @property {number} sees
 * @property {boolean} meets
 * @property {string | null} does
 * @property {boolean} yourself
 * @property {Form[]} then
 * @property {string[]} stops
 * @property {boolean} repeats
 * @property {string | null} seeks
 */

/**
 * @typedef {object} HouseRole
 * @property {string} name
 * @property {string} [does]
 * @property {string | null} [like]
 * @property {string | null} [side]
 * @property {string | null} [icon]
 * @property {string | null} [after]
 */

/**
 * @typedef {object} LastMove
 * @property {string | null} name
 * @property {number} number
 * @property {"count" | "dawn" | "decree" | "entry" | "hands" | "heard" | "kill" | "proclaim" | "put-out" | "step" | "vote"} what
 */

/**
 * @typedef {object} Moment
 * @property {string} by
 * @property {string} role
 * @property {string} text
 * @property {string[]} at
 * @property {string[]} swapped
 * @property {Record<string, string>} moved
 * @property {Record<string, "bestowed" | "revealed" | "shielded">} marked
 * @property {string | null} turned
 */

/**
 * @typedef {object} NextGame
 * @property {string[]} away
 * @property {string[]} deck
 * @property {number} empty
 * @property {string[]} names
 * @property {number} players
 * @property {Problem | null} problem
 * @property {string[]} warnings
 */

/**
 * @typedef {object} NotebookEntry
 * @property {boolean} alive
 * @property {string} [became]
 * @property {string} card
 * @property {string} [decree]
 * @property {boolean | null} heard
 * @property {Aftermath} [if_killed]
 * @property {string} [lover]
 * @property {boolean} marked
 * @property {string} name
 * @property {boolean} [shown]
 * @property {string[]} spent
 */

/**
 * @typedef {object} Notice
 * @property {number} id
 * @property {string} kind
 * @property {string} name
 */

/**
 * @typedef {object} Option
 * @property {string} does
 * @property {string[]} among
 * @property {number} count
 */

/**
 * @typedef {object} PackPick
 * @property {Choice | null} answer
 * @property {string} name
 */

/**
 * @typedef {object} Passing
 * @property {boolean} taken
 * @property {string | null} to
 */

/**
 * @typedef {object} Person
 * @property {boolean} [artifact]
 * @property {boolean} away
 * @property {string} [bot]
 * @property {string | null} [card]
 * @property {string} [character]
 * @property {string} [color]
 * @property {boolean} [dead]
 * @property {boolean} done
 * @property {string} [face]
 * @property {boolean} host
 * @property {boolean} [left]
 * @property {string} name
 * @property {boolean} [next]
 * @property {boolean} [phoneless]
 * @property {boolean} [shielded]
 * @property {boolean} [sits_out]
 * @property {string | null} [vote]
 * @property {number} [votes]
 */

/**
 * @typedef {object} Power
 * @property {string} does
 * @property {string} among
 * @property {number} count
 * @property {string[]} effects
 * @property {boolean} [forced]
 * @property {boolean} [once]
 * @property {number} [shift]
 * @property {[string, boolean | string] | null} [needs]
 * @property {boolean} [later]
 * @property {boolean} [repeats]
 * @property {string[]} [makes]
 */

/**
 * @typedef {object} Problem
 * @property {string} reason
 * @property {string} why
 */

/**
 * @typedef {object} Prompt
 * @property {string} about
 * @property {Choice | null} answer
 * @property {string} id
 * @property {Option[]} options
 * @property {boolean} sealed
 * @property {string | null} text
 */

/**
 * @typedef {object} Reading
 * @property {number} line
 * @property {string | null} text
 */

/**
 * @typedef {object} Result
 * @property {Record<string, string>} [artifacts]
 * @property {Record<string, string>} cards
 * @property {string[]} dead
 * @property {Record<string, string>} [dealt]
 * @property {string[]} deaths
 * @property {boolean} [draw]
 * @property {Record<string, string>} [guarded]
 * @property {string} headline
 * @property {string[]} [late]
 * @property {boolean} [lovers_won]
 * @property {Moment[]} [night]
 * @property {string} reason
 * @property {Chapter[]} [recap]
 * @property {Record<string, string>} [remarks]
 * @property {Record<string, string>} [roles]
 * @property {string} rule
 * @property {Record<string, string>} [votes]
 * @property {string[]} winners
 */

/**
 * @typedef {object} RoleToken
 * @property {string | null} at
 * @property {string} role
 */

/**
 * @typedef {object} Said
 * @property {number} id
 * @property {string} by
 * @property {string} text
 * @property {string | null} [gesture]
 * @property {string | null} [at]
 * @property {string | null} [understood]
 * @property {string[]} [asks]
 * @property {string[]} [to]
 */

/**
 * @typedef {object} Score
 * @property {string} name
 * @property {number} played
 * @property {number} won
 */

/**
 * @typedef {object} Seen
 * @property {string} at
 * @property {string} card
 */

/**
 * @typedef {object} Settings
 * @property {"brisk" | "normal"} pace
 * @property {string[] | null} deck
 * @property {string} [named_deck]
 * @property {boolean} wolves_follow
 * @property {Record<string, boolean | string>} options
 * @property {string[]} [left_out]
 * @property {number} night_min_seconds
 * @property {number} night_max_seconds
 * @property {boolean} full_night
 * @property {boolean} keep_notes
 * @property {number | null} day_seconds
 * @property {number} vote_seconds
 * @property {number} night_seconds
 * @property {"aloud" | "typed"} talk
 * @property {"at-once" | "eyes-closed" | "one-phone"} way
 * @property {number} call_seconds
 * @property {boolean} more_time
 * @property {string} language
 * @property {HouseRole[]} [house_roles]
 */

/**
 * @typedef {object} Shown
 * @property {Record<string, string>} cards
 * @property {string[]} players
 */

/**
 * @typedef {object} Speaker
 * @property {string} name
 * @property {string} trade
 */

/**
 * @typedef {object} Spectacle
 * @property {string | null} at
 * @property {"grief" | "proclaimed" | "reprieved" | "shot" | "took-aim"} kind
 * @property {string} name
 * @property {string} text
 */

/**
 * @typedef {object} StandingClaim
 * @property {string} [artifact]
 * @property {string} by
 * @property {string} [does]
 * @property {string[] | null} met
 * @property {string} role
 * @property {string[]} saw
 * @property {string[]} targets
 * @property {string} text
 */

/**
 * @typedef {object} Takeover
 * @property {string} id
 * @property {string} name
 */

/**
 * @typedef {object} Tally
 * @property {string | null} condemned
 * @property {boolean} last_chance
 * @property {number | null} needed
 * @property {Record<string, number>} votes
 */

/**
 * @typedef {object} Whispered
 * @property {string} by
 * @property {string} text
 */

/**
 * @typedef {object} Winner
 * @property {string} grounds
 * @property {string} name
 */

/**
 * @typedef {object} You
 * @property {string} [accuses]
 * @property {boolean} [alive]
 * @property {string} [artifact]
 * @property {string[]} [asleep]
 * @property {boolean} [awake]
 * @property {string | null} [became]
 * @property {string | null} card
 * @property {Said[] | null} [graveyard]
 * @property {boolean} host
 * @property {string} [lover]
 * @property {string[] | null} [met]
 * @property {string} name
 * @property {string[]} [notes]
 * @property {PackPick[]} [pack]
 * @property {Reading[]} [readings]
 * @property {string} [reminder]
 * @property {Seen[]} [seen]
 * @property {Shown} [shown]
 * @property {string} [turned]
 * @property {string | null} [warning]
 * @property {Whispered[]} [whispers]
 */

export {};
