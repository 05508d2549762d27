## `werewolf site`

help-site =
    Export the narrator, the lesson and the print page as a static site that works offline.

    JSON gives the `folder`, the site's `version`, and its number of `files` and `bytes`.
    .folder = A new or empty folder, or an earlier export.
    .json = Print JSON.
site-done =
    Wrote { $files } files ({ $megabytes } MB) to { $folder }.
    Put them on any static host. After one visit over https, a phone needs no network.
site-not-folder = { $folder } is not a folder. Name a new or empty folder for the site.
site-not-empty = { $folder } is not empty, and is not an earlier export: it holds { $found }. Name a new or empty folder.
site-unwritable = The site cannot be written to { $folder }: { $cause }.
