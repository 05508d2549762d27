### The puzzle's page. Messages here may use variables and selectors only.

way-puzzle = Rätsel des Tages
    .about = Spiel allein: Finde die Wölfe anhand der Aussagen am Tisch.

puzzle-numbered = Rätsel { $number }
puzzle-level = Stufe
    .easy = Leicht
    .medium = Mittel
    .hard = Schwer
    .solved = gelöst
puzzle-streak = { $count ->
        [one] Serie: 1 Tag
       *[other] Serie: { $count } Tage
    }
puzzle-dealing = Die Karten werden ausgeteilt …
puzzle-retry = Noch mal versuchen
puzzle-the-rule = Die Regel und das Deck
puzzle-cards = Was jede Karte kann
    .about = Drei davon liegen in der Mitte. Man handelt nach der Startkarte, auch wenn sie schon weggetauscht wurde.
puzzle-claims = Was sie sagen
    .about = Tipp auf einen Stift, um Wahrheit oder Lüge zu notieren.
puzzle-note =
    .none = Deine Notiz zu { $name }: keine
    .truthful = Deine Notiz zu { $name }: sagt die Wahrheit
    .lying = Deine Notiz zu { $name }: lügt
puzzle-really = Gelogen. Startkarte: { $role }
puzzle-pick = { $count ->
        [one] Wähle eine Person
       *[other] Wähle zwei Personen
    }
    .more = Wähle noch eine
puzzle-accuse = { $names } beschuldigen
puzzle-wrong = { $name } kann es nicht sein.
    .proof = Woher wir das wissen
puzzle-hint = Tipp
    .title = So fängst du an
puzzle-give-up = Lösung zeigen
puzzle-outcome = { $count ->
        [one] Am Morgen hat { $names } die Werwolf-Karte.
       *[other] Am Morgen haben { $names } die Werwolf-Karten.
    }
    .alone = Auf Anhieb gelöst!
    .helped = Gelöst!
    .shown = Die Lösung
puzzle-reasoning = So kommt man darauf
puzzle-night = Die wahre Nacht
    .dawn = So liegen die Karten am Morgen.
puzzle-others = Und die anderen?
puzzle-why-not = Warum nicht { $name }?
puzzle-another = Noch eins
puzzle-harder = Ein schwereres
puzzle-today = Heutiges Rätsel
puzzle-link = Schick dieses Rätsel weiter
    .copy = Kopieren
    .copied = Link kopiert.
    .selected = Der Link ist markiert. Kopiere ihn über das Menü deines Browsers.
