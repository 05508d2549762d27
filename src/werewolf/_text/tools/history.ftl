### `werewolf history`

help-history =
    List, show, export or delete the finished games on this computer.

    It works beside a running server, and never shows a game that is running or was abandoned. When listing or with --all, a damaged table is named on standard error and left out.
    .list =
        List finished games, oldest first. This is also what history does alone.

        In JSON, each of `games` has `name`, `room`, `number`, `game`, `ended` (ISO 8601, UTC), `players`, `dead`, `winners` and `rule`.
    .show =
        Tell what happened in a game.

        In JSON, each game's line has the fields of `history list` and of `replay`.
    .export =
        Write games as scripts, which replay reads.

        In JSON there is a line for each script or, with --to, a list of `files`.
    .delete =
        Remove games for good, with everything said during them.

        It exits with status 1 if you answer no, or if the games are deleted but traces remain in the files, which `history scrub` clears. JSON lists the games as `deleted`.
    .scrub =
        Finish a deletion that could not clear its last traces from the files.

        It exits with status 1 if traces still remain. JSON gives the store's path as `scrubbed`.
    .games = Games, named like BCDF-2. A table's code alone means all of its games.
    .all = Every finished game.
    .database = Where the games are kept, as sqlite:///PATH.
    .json = Print JSON.
    .to = Write one file for each game into this folder. No file that holds something else is overwritten.
    .talk = Add all that the table heard. Whispers and the talk of the dead are never exported.
    .records = Print a record of each game, with its talk, for werewolf report.
    .yes = Do not ask first.

history-column =
    .name = Name
    .ended = Ended
    .game = Game
    .result = Result
    .players = Players
history-game-one-night = One Night
history-game-classic = Classic
history-players = { $names }
history-others = { $count } others
history-heading = == { $name }: { $game }, ended { $ended } ==
history-empty = There are no finished games in { $path }.
history-saved = Wrote { $file }

history-confirm =
    { $count ->
        [one] Delete this game, and everything said during it?
       *[other] Delete these { $count } games, and everything said during them?
    } This cannot be undone. [y/N]
    .yes = y, yes
history-kept = Nothing was deleted.
history-deleted =
    { $count ->
        [0] There was nothing to delete.
       *[other] Deleted { $names }.
    }
history-scrubbed = No trace of a deleted game is left in { $path }.
history-traces = Traces of deleted games may be left in { $path } or its log ({ $cause }). Close other programs that read it, check that the disk has room, and run "werewolf history scrub".
history-put-off = Traces of deleted games may be left in { $path }, because rebuilding a file this large would hold up the tables that are playing. Run "werewolf history scrub" when they have finished.
history-leftovers = A deletion at table { $room } has not finished, so the deleted games are still in the file. Run "werewolf history scrub".
history-overtaken = another deletion changed the same table

## Refusals

history-no-store = There are no games at { $path }, because there is no such file. Give the same --data or --database as for serve.
history-unreadable = Cannot read { $path }: { $cause }.
history-unwritable = Cannot change { $path }: { $cause }. Nothing was deleted.
history-damaged = The games of table { $room } cannot be read: it is damaged, or from a newer Werewolf Table. ({ $cause })
history-names-or-all = Either name games, like BCDF-2, or give --all. "werewolf history" lists them.
history-bad-name = "{ $name }" is not the name of a game. A name is a table's code and a number, like BCDF-2.
history-no-room = There is no table { $room }. "werewolf history" lists the games.
history-no-game = There is no finished game { $name }. "werewolf history" lists the games.
history-no-games = Table { $room } has no finished games.
history-was-deleted = Game { $name } has been deleted.
history-needs-folder = A script holds one game, and this is { $count }. Give --to DIR for a file each, or --json for a line each.
history-records-to = Records are lines of one file, so --to does not apply. Send the output to a file with >.
history-file-exists = { $file } already exists and holds something else. Nothing was written.
history-not-saved = Cannot write to { $path }: { $cause }.
history-unanswered = There was no answer, so nothing was deleted. Give --yes to delete without being asked.
