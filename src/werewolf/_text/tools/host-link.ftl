### The link that lets whoever runs the server back into their own tables

help-host-link =
    Print a one-use link to your own tables, even while the server is running.

    JSON gives the `url`.
    .tables = Tables to count as yours from now on, such as one that you opened on your phone.
    .port = The server's port on this computer.
    .url = The server's address, for a browser on another device.
    .revoke = First withdraw every earlier link, and the pass of every browser that used one.
host-link =
    This link opens your own tables as host. It works once, within { $minutes } minutes. Keep it to yourself:
    { $url }
    .another = To reach your tables from another browser, run `werewolf host-link` with the same --port and store.
    .none = For a link to your own tables, run `werewolf host-link` with the same --port and store.
bad-host-url = --url must be an address with no path, such as http://192.168.1.20:8123, not { $value }.
host-link-no-table = This store has no table with the code { $code }. `werewolf history` lists those with a finished game.
host-link-not-made = The host link could not be stored: { $cause }.
