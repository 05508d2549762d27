## Opening a store

store-in-use = Another Werewolf Table server is already using { $path }. Stop it, or give this one its own folder with --data.
postgres-extra = PostgreSQL needs asyncpg, which is not installed. Install the extra: werewolf-table[postgres], or in a checkout, uv sync --extra postgres.
postgres-bad-url =
    { $part ->
        [sslmode] The database's sslmode must be disable, allow, prefer, require, verify-ca or verify-full.
        [timeout] The database's connect_timeout must be a whole number of seconds.
       *[any] That database URL cannot be read. Write it as postgresql://USER:PASSWORD@HOST:PORT/NAME, with any @, /, ? or # in the password as %40, %2F, %3F or %23.
    }
postgres-bad-setting = { $database } does not take one of the parameters in its URL: { $cause }. Correct it, or leave it out.
postgres-unavailable = The PostgreSQL driver, asyncpg, cannot do what { $name } asks for. Take it out of the URL, and have the server prove who it is with sslmode=verify-full&sslrootcert=system, or sslrootcert=FILE.
postgres-no-root = There is no root certificate to check { $database } against. Add sslrootcert=system to the URL if a public authority signed its certificate, or else sslrootcert=FILE.
postgres-system-roots = sslrootcert=system goes only with sslmode=verify-full, and with no client certificate, revocation list or TLS version. For those, give sslrootcert=FILE.
postgres-untrusted = The certificate of { $database } was not accepted: { $cause }. Check that the URL has the host name that is in the certificate, and that sslrootcert names its authority.
postgres-tls-file = The file that { $name } names, { $path }, is missing or cannot be read.
postgres-tls = Cannot set up TLS with { $database }: { $cause }. Check that sslrootcert, sslcert and sslkey name the right PEM files.
postgres-no-tls = { $database } does not offer TLS, which sslmode asks for. Turn ssl on in PostgreSQL.
postgres-unreachable = Cannot reach { $database }: { $cause }. Check the host and the port, and that PostgreSQL is running there.
postgres-denied = { $database } refused the login: { $cause }. Check the user and the password.
postgres-no-database = There is no database at { $database }. Create an empty one first, with createdb.
postgres-unusable = Cannot keep games in { $database }: { $cause }. It was left untouched.

## Causes, which finish another message's sentence

store-silent = the database did not answer in time
store-no-tls = no secure connection to the database could be made
store-no-connection = no connection to the database could be made

## `werewolf backup`

help-backup =
    Save a copy of the SQLite store, even while the server is running.

    JSON gives the `file` and its number of `rooms`.
    .file = The file to write, which must not exist yet.
backup-done =
    { $rooms ->
        [one] Saved one table to { $file }.
       *[other] Saved { $rooms } tables to { $file }.
    }
backup-exists = { $file } already exists, and was left untouched. Name a new file for the backup.
backup-failed = Cannot back up { $path } to { $file }: { $cause }. Nothing was saved.
backup-postgres = This command backs up SQLite only. For PostgreSQL, use pg_dump --schema=werewolf.

## `werewolf copy`

help-copy =
    Copy the SQLite store into PostgreSQL.

    JSON gives the number of `rooms`, and a list of those `skipped`.
    .url = The database to copy into, as postgresql://USER@HOST/NAME.
    .skip-damaged = Leave out any table that cannot be read, and copy the rest.
copy-done =
    { $rooms ->
        [one] Copied one table from { $path } to { $database }.
       *[other] Copied { $rooms } tables from { $path } to { $database }.
    }
copy-direction = This command copies from SQLite into PostgreSQL: werewolf copy postgresql://USER@HOST/NAME --data DIR.
copy-in-use = A server is using { $path }, so a copy would miss its next moves. Stop it first. Nothing was copied.
copy-taken =
    { $count ->
        [one] { $database } already has a table with the code { $room }. Nothing was copied.
       *[other] { $database } already has { $count } tables with the same codes, such as { $room }. Nothing was copied.
    }
copy-damaged = Table { $room } cannot be read: { $cause }. Nothing was copied. To copy the rest, add --skip-damaged.
copy-skipped = Left out as damaged: { $rooms }.

## `werewolf history`

history-postgres = This command reads SQLite only. A game that is kept in PostgreSQL can be downloaded from its table's page.
