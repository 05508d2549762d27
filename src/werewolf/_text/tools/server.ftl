### Running a server: its limits, flags and routes

## Flags

help-running = Running it for others
    .trusted-proxy = Believe X-Forwarded-For and X-Forwarded-Proto from this address or network. Without it, everyone behind a proxy shares one address's limits. May be repeated.
    .origin = The pages' own origin, such as https://wolves.example, if a proxy does not pass Host on. May be repeated.
    .metrics = Serve /metrics for Prometheus: sockets, rooms, refusals, faults, time to store a move and timers' lateness. Keep it from players: it counts taps, also at night.
    .log-json = Log as JSON Lines on standard error, with `time`, `level`, `logger`, `message` and `event`, and print no banner.
    .keep-games = Never expire a room that holds a finished game. By default, on for SQLite and off for PostgreSQL.
help-limits = Limits
    .message_bytes = The largest body or socket message. Past it: `too-large`, or close code 1009.
    .nesting = How deep JSON may nest. Past it: `too-deep`.
    .name_length = Characters in a name. Past it: `name-too-long`.
    .chat_length = Characters in a line of chat. Past it: `chat-too-long`.
    .people = Seats in a room, watchers with a name included, and likewise requests for seats. Past it: `room-full`, `too-many-takeovers`.
    .watchers = Screens connected to one room on one node. Past it: `too-many-watchers`. A room remembers only so many, the newest, and the one that speaks.
    .room_moves = Moves stored for one room, half of them kept for those with a seat. Past it: `room-worn-out`.
    .messages_per_second = From one token, and from a room's strangers together. Ten seconds' worth may come at once. Past it: `too-fast`.
    .hello_seconds = For a new socket to say hello. Past it: `no-hello`.
    .silent_sockets = Sockets from one address that have not said hello yet. Past it: `too-many-silent`.
    .sockets_per_token = Past this, the oldest is closed with `too-many-sockets`.
    .sockets = On this node. Past it: `server-full`, as for an address that holds 1,000 or more and as many as are free.
    .rooms = In the database. Past it: `too-many-rooms`. An address that has opened as many as are free since the last restart gets `too-many-own-rooms`, so one alone can take half.
    .new_rooms_per_minute = From one address. Ten minutes' worth may come at once. Past it: `too-many-new-rooms`.
    .wrong_guesses_per_minute = Wrong codes and tokens from one address. Ten minutes' worth may come at once. Past it: `too-many-guesses`, even for a right code. Right tokens still work.
    .code_letters = In a new room's code; when sharing, 6 by default. Four give 160,000 codes, so a public server should use 6.
    .idle_seconds = Before a room with nobody connected leaves memory.
    .room_days = Without a move, before a room is deleted, unless its games are kept; 0 for never.
    .outage_seconds = With no node running, after which steps get their time back, and at least 10 seconds. Below 4 it counts as 4; 0 for never.

## Routes

route-health = Says whether this node can serve.
route-open-room = Opens a room. Its creator is seated, and hosts.
route-describe-room = Says what a room is playing and how to join it.
route-join = Takes a new seat.
route-ask-takeover = Asks the host for an existing seat.
route-cancel-takeover = Takes that request back.
route-add-screen = Gives a token for the public view.
route-offer-handoff = Gives the host a one-use code that moves their seat.
route-withdraw-handoff = Takes that code back.
route-redeem-handoff = Moves the host's seat to this device.
route-past-games = Lists the finished games and the scores.
route-script = Gives a finished game as a script.
route-result = Gives a finished game's result.
route-review = Gives the odds on each player through a finished game.
route-balance = Has bots play the next deck for a moment more, and says which side it favours.

## Starting the server

serving-firewall =
    { $system ->
        [win32] If phones cannot connect, allow Python through Windows Firewall on Public as well as Private networks: Windows calls any new Wi-Fi Public, even at home.
       *[other] If phones cannot connect, allow Python through this computer's firewall, or open TCP port { $port }.
    }
port-busy = Port { $port } is already in use. Stop the program that has it, or pick another with --port.
cannot-listen = Cannot listen on { $host }, port { $port }: { $cause }.
data-unwritable = Cannot keep games in { $path }: { $cause }. Pick another folder with --data.
store-foreign = { $path } is not a Werewolf Table database. It was left untouched.
store-newer = { $path } was written by a newer Werewolf Table. Upgrade to open it. It was left untouched.
unknown-database = Give --database as sqlite:///PATH or, to serve, as postgresql://USER@HOST/NAME, or leave it out.
data-and-database = Give --data or --database, not both.
bad-proxy = --trusted-proxy takes an address or a network, such as 127.0.0.1 or 10.0.0.0/8, and not "{ $value }".

## The Python client

connection-closed = The connection to the table closed.
no-server = No Werewolf Table server answers at { $url }.
