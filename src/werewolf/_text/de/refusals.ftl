### Why something was not allowed. The keys reach programs as `why`, so they never change.

name-empty = Ein Name darf nicht leer sein.
name-has-controls = Der Name „{ $name }“ enthält ein unsichtbares Steuerzeichen.
name-reserved = „{ $name }“ ist der Name einer Mittelkarte. Nimm einen anderen.
name-repeated = Zwei Personen heißen „{ $name }“.
name-too-long = Ein Name darf höchstens { $most } Zeichen haben.
name-taken = Hier heißt schon jemand { $name }.
unknown-player = Niemand heißt „{ $name }“.{ $hint } Dabei sind { $known }.

player-count = Dieses Spiel ist für { $least } bis { $most } Personen, nicht für { $count }.
did-you-mean = {" "}Meinst du { $nearest }?
in-other-game = {" "}Das gehört zum anderen Spiel: { $game }.
unknown-card = Die Karte „{ $card }“ gibt es nicht.{ $hint } Es gibt { $known }.
repeated-card = Die Karte { $card } darf höchstens einmal im Deck sein, nicht { $count }-mal.
deck-size = { $players } Personen brauchen { $needed } Karten, das Deck hat aber { $count }.
deck-all-wolves = Alle Karten sind auf der Seite der Wölfe, so kommt kein Spiel zustande.
unknown-deck = Es gibt kein Deck namens „{ $name }“.{ $hint }
two-decks = Gib die Karten eines Decks oder seinen Namen an, nicht beides.
deck-not-for-table = Dieses Deck ist für { $least } bis { $most } Personen, am Tisch sind { $count }. Nimm ein anderes oder ändere die Karten.
center-size = In die Mitte gehören { $needed } Karten, nicht { $count }.
unknown-game = Das Spiel „{ $game }“ gibt es nicht.{ $hint } Es gibt { $known }.
unknown-option = Die Option „{ $option }“ gibt es nicht.{ $hint } Es gibt { $known }.
bad-option-value = Die Option { $option } kann { $known } sein, nicht { $value }.

game-over = Die Partie ist vorbei.
nothing-to-do = { $player } hat gerade nichts zu wählen.
must-act = Von { $player } fehlt noch eine Pflichtaktion: { $verbs }.
wrong-verb = Für { $player } geht „{ $does }“ gerade nicht, nur { $verbs }.{ $hint }
repeated-target = { $player } nennt für „{ $does }“ zweimal dasselbe Ziel.
wrong-targets = Für { $player } geht „{ $does }“ nicht { $count ->
        [0] ohne Ziel
        [one] mit dem Ziel { $given }
       *[other] mit den Zielen { $given }
    }. Erlaubt: { $allowed }.
allowed-targets = { $count ->
        [0] kein Ziel
       *[other] { $count } von { $among }
    }

wolf-count = { $players } Personen brauchen 1 bis { $most } Wölfe, das Deck hat aber { $count }.
side-count = Die Seite der Wölfe muss kleiner sein als die Hälfte von { $players } Personen: höchstens { $most }, das Deck hat aber { $count }.
card-needed = Ein Deck mit der Karte „{ $card }“ braucht auch „{ $needed }“.
cannot-proclaim = { $player } hat keine Karte zu zeigen: Das darf nur der Bürgermeister.
not-holding = Das darf nur, wer gerade das Handy in der Hand hat.
has-proclaimed = { $player } hat diese Karte schon gezeigt.
is-dead = { $player } ist tot oder wurde ausgeschlossen.
no-vow = { $player } ist weder Trunkenbold noch Alpha und kann daher kein Gelübde brechen.
not-aloud = Gebrochene Gelübde trägt man nur an Tagen von Hand ein, an denen laut geredet wurde.
other-game = Das gibt es in diesem Spiel nicht.
dead-are-silent = Die Toten dürfen nicht reden, solange noch jemand von ihnen zurückgeholt werden könnte.
no-gesture = Die Geste „{ $gesture }“ gibt es nicht. Es gibt { $known }.
night-only = Das geht nur nachts.
gestures-by-day = Gesten gibt es nur am Tag.
remarks-by-day = Fragen, beschuldigen und bürgen kannst du nur am Tag.
name-another = Nenne eine andere Person.
no-accusation = Du hast heute niemanden beschuldigt.
no-reading = Diese Zeile lässt sich nicht mehr korrigieren. Sag stattdessen, was du gemeint hast.
moderator-only = Das kann nur die Spielleitung.
moderator-stays = Die Spielleitung hat alle Karten gesehen und behält ihren Platz bis zum Ende der Partie.
moderator-between-games = Eine neue Spielleitung kann erst mit einer neuen Partie anfangen. Das Programm kann sofort übernehmen.
seen-the-notebook = Niemand darf in derselben Partie eine Karte haben und das Notizbuch der Spielleitung sehen.
needs-moderator = { $names } { $count ->
        [one] hat
       *[other] haben
    } kein Handy. Das geht nur, wenn ein Handy reihum geht oder wenn ein Mensch eine klassische Partie leitet.
one-phone-talk = Diese Partie läuft auf einem einzigen Handy, also sag es laut.
speaks-for-another = Für diese Person kannst du nicht sprechen.
no-device = Dieses Gerät ist nicht mehr am Tisch.
nobody-has-a-phone = Niemand hat ein Handy, das Programm könnte also niemanden etwas fragen.
no-phone = { $name } hat hier kein Handy.
cards-for-everyone = Gib für alle, die mitspielen, genau eine Karte an, und für niemanden sonst.
nothing-to-undo = Es gibt keinen früheren Aufruf, zu dem du zurückkönntest.
not-introductions = Die Vorstellung ist vorbei.

no-table-yet = Noch hat niemand einen Tisch eröffnet.
no-game = An diesem Tisch gibt es keine beendete Partie Nummer { $number }.
room-locked = Dieser Tisch ist gesperrt. Bitte den Host, ihn zu entsperren.
room-full = Dieser Tisch ist voll: Mehr als { $most } Personen passen nicht dran.
no-such-seat = An diesem Tisch heißt niemand „{ $name }“.
no-takeover = Diese Anfrage ist nicht mehr offen.
too-many-takeovers = Beim Host warten schon mehrere Anfragen. Versuch es gleich noch mal.
bad-handoff = Dieser Code wurde schon benutzt oder ist abgelaufen. Lass dir einen neuen geben.
not-seated = Das kann nur, wer einen Platz am Tisch hat.
not-playing = Du schaust bei dieser Partie zu und hast keine Karte.
host-only = Das kann nur der Host.
lobby-only = Das lässt sich nur in der Lobby ändern, zwischen den Partien.
game-running = Gerade läuft eine Partie. Spielt sie erst zu Ende oder brecht sie ab.
no-game-running = Gerade läuft keine Partie.
still-playing = { $name } hat in dieser Partie eine Karte. Spielt erst zu Ende oder brecht ab.
last-one-here = Außer dir ist niemand da, dem du den Tisch überlassen könntest.
remove-host = Der Host kann nicht entfernt werden. Mach erst jemand anderen zum Host.
not-at-night = Das muss bis zum Morgen warten.
day-only = Marker lassen sich nur am Tag bewegen.
no-token = Es gibt keinen Marker Nummer { $token }.
no-place = Auf dem Tisch gibt es keine Stelle namens „{ $place }“.
bad-order = Eine Sitzordnung muss alle am Tisch genau einmal nennen.
prompt-closed = Zu spät: Diese Frage ist schon vorbei.
step-passed = Die Partie ist schon weiter.
no-timer = Gerade läuft keine Zeit, die sich ändern ließe.
chat-empty = Es gibt nichts zu senden.
chat-too-long = Eine Nachricht darf höchstens { $most } Zeichen haben.
bad-settings = Diese Einstellungen sind ungültig: { $cause }.
unknown-language = Die Sprache „{ $language }“ gibt es hier nicht. Es gibt { $known }.
night-times = Die Mindestdauer der Nacht ({ $least } s) darf nicht über der Höchstdauer ({ $most } s) liegen.

malformed = Diese Nachricht ist ungültig: { $cause }.
too-large = Diese Anfrage ist zu groß: Erlaubt sind höchstens { $most } Bytes.
hello-first = Die erste Nachricht muss ein „hello“ mit Token sein.
id-reused = Die ID „{ $id }“ wurde schon für einen anderen Befehl verwendet.
not-saved = Der Server konnte das nicht speichern. Versuch es noch mal. ({ $cause })
room-unreadable = Der Server kann diesen Tisch nicht aus seinem Speicher lesen. ({ $cause })
server-fault = Auf dem Server gab es einen Fehler. Es wurde nichts geändert.
no-page = Unter dieser Adresse gibt es nichts.
wrong-method = Diese Adresse nimmt solche Anfragen nicht an.

too-deep = Das ist zu tief verschachtelt: Erlaubt sind höchstens { $most } Ebenen.
too-fast = Zu viele Nachrichten. Warte kurz und versuch es dann noch mal.
too-many-guesses = Aus deinem Netzwerk kamen zu viele falsche Codes. Warte eine Minute und versuch es dann noch mal.
too-many-new-rooms = Aus deinem Netzwerk wurden zu viele Tische eröffnet. Warte eine Minute und versuch es dann noch mal.
too-many-rooms = Dieser Server hat schon so viele Tische, wie er darf. Frag die Person, die ihn betreibt.
too-many-silent = Zu viele Verbindungen aus deinem Netzwerk haben kein „hello“ gesendet.
no-hello = Die Verbindung hat nicht rechtzeitig „hello“ gesendet.
too-many-watchers = Zu viele Bildschirme schauen diesem Tisch zu.
server-full = Dieser Server hat schon so viele Verbindungen, wie er darf. Versuch es später noch mal.
room-worn-out = Dieser Tisch hat die Höchstzahl an Zügen erreicht. Eröffne einen neuen.
wrong-origin = Diese Anfrage kam von einer fremden Website.
store-unreachable = Der Server erreicht seine Datenbank gerade nicht. Versuch es noch mal.
name-lookalike = Dieser Name sieht zu sehr aus wie { $name }, und so heißt hier schon jemand.
shot-first = Das muss warten, bis { $player } geschossen oder gepasst hat.
no-shot = { $player } hat hier keinen Schuss.
no-center-wolf = Mit { $card } liegt eine weitere Wolfskarte auf center-4. Sie steht zuletzt in der Liste, doch hier steht dort { $last }.
unknown-artifact = Es gibt kein Artefakt namens „{ $artifact }“.{ $hint } Die Artefakte sind { $known }.
repeated-artifact = Das Artefakt { $artifact } gibt es nur einmal.
