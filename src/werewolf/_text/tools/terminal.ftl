### The command line

# With the other help texts, these make docs/reference.md. Keep each paragraph on one line, for the terminal to wrap.
help =
    Play One Night and classic Werewolf on everyone's phones. With no command it runs serve, and takes its flags.

    A command exits with status 0 when it is done. Bad input exits with status 2, and a sentence on standard error that names the cause.

    Without --data or --database, every command takes the store from WEREWOLF_DATA or WEREWOLF_DATABASE.

    The bot `llm` asks the model WEREWOLF_LLM_MODEL at the base address WEREWOLF_LLM_URL, with the key WEREWOLF_LLM_KEY if that is set. It waits WEREWOLF_LLM_TIMEOUT seconds, 20 by default.
help-version = Print the version and stop.
help-serve = Start the server and open the browser.
    .host = Address to listen on. By default, the whole local network.
    .port = Port to listen on; 0 picks any free one.
    .data = Folder for the games, which are in werewolf.sqlite3. By default, your user data folder.
    .database = In place of --data: sqlite:///relative/file, sqlite:////absolute/file or postgresql://USER@HOST/NAME.
    .roles = { help-roles }
    .no-browser = Do not open a browser. The terminal then shows your host link.
help-replay =
    Play game scripts through the rules and tell what happened.

    If any file is bad, it names every bad one and prints no results. A file with a script on each line must be the only one given, and up to ten of its bad games are named as FILE:LINE. With --as, two scripts that the player cannot tell apart print the same bytes.
    .files = Game scripts, in JSON or TOML, or one file with a script on each line.
    .as = Show only what this player knows.
    .json = Print one line of JSON for each game, in order. With --as, it is the library's `View`.

file-problem = { $file }: { $problem }

serving = Werewolf Table is running.
stopped = Werewolf Table has stopped.
serving-here = On this computer:  { $url }
serving-phones = On phones:         { $url }
serving-also = Or try:            { $url }
serving-scan = Friends on the same Wi-Fi can scan this to join:
serving-loopback = Phones cannot join, because the server listens on this computer only. Leave out --host to let them in.
serving-offline = Phones cannot join yet: this computer is on no network. Connect it to Wi-Fi or a phone's hotspot.
serving-data = Games are kept in { $path }. Press Ctrl-C to stop.
