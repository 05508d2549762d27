### Puzzles and their reasoning. A step is put together from whole sentences.

puzzle-no-level = Die Stufe „{ $level }“ gibt es nicht. Wähle { $known }.
puzzle-no-such = Das Rätsel „{ $name }“ gibt es nicht. Ein Rätsel hat ein Datum wie 2026-03-14 oder eine Nummer von 1 bis { $most }.
puzzle-not-found = Dieses Rätsel ließ sich nicht erstellen. Versuch ein anderes.

puzzle-name =
    .ann = Anna
    .bo = Ben
    .cy = Cem
    .dee = Dana
    .eli = Emil
    .fay = Fee
    .gus = Gero
    .hal = Hadi
    .ivy = Ida
    .jo = Jule
    .kit = Kim
    .lou = Lou

puzzle-rule = Alle anderen sagen die Wahrheit über ihre Startkarte und darüber, was sie getan haben. Wer lügt, hat keine Karte bewegt.
    .easy = Eine Person hat den Werwolf als Startkarte bekommen und lügt.
    .medium = Zwei Personen haben die Werwölfe als Startkarte bekommen und lügen.
    .hard = Drei Personen lügen: Zwei haben die Werwölfe als Startkarte bekommen, eine den Günstling.
puzzle-question = { $count ->
        [one] Wer hat am Morgen die Werwolf-Karte?
       *[other] Wer hat am Morgen die beiden Werwolf-Karten?
    }

puzzle-step =
    .claims = { $count ->
        [one] { $names } will { $card } gewesen sein.
       *[other] { $names } wollen jeweils { $card } gewesen sein.
    }
    .saw = Laut { $name } war die Startkarte von { $other } { $card }.
    .saw-center = Laut { $name } ist { $place } { $card }.
    .woke = { $name } will als { $card } aufgewacht sein.
    .faked = { $count ->
        [one] { $names } lügt, diesen Tausch gab es also nicht.
       *[other] { $names } lügen, beide Male wurde also nicht getauscht.
    }
    .moved = { $count ->
        [one] { $names } hat wirklich getauscht, also hat { $name } am Ende die Startkarte von { $other }.
       *[other] { $names } haben wirklich getauscht, also hat { $name } am Ende die Startkarte von { $other }.
    }
    .unmoved = Niemand hat die Karte von { $name } bewegt.
    .too-many = { $count ->
        [one] Die Karte { $role } ist aber nur einmal im Deck.
       *[other] Die Karte { $role } ist aber nur { $count }-mal im Deck.
    }
    .denied = { $name } nennt als Startkarte aber { $card }.
    .unsaid = Wer mit dieser Karte startet, sagt es auch. { $name } nennt aber { $card }.
    .unmet = Sie wären zusammen aufgewacht, aber { $name } will { $other } nicht gesehen haben.
    .differ = Eine Karte kann nicht beides sein.
    .not-dealt = { $name } lügt aber und hatte diese Startkarte also nicht.
    .as-seen = Wie gesehen können { $names } nicht beide die Wahrheit sagen.
    .among = { $count ->
        [one] Von { $names } lügt also mindestens eine Person.
       *[other] Von { $names } lügen also mindestens { $count }.
    }
    .truthful = { $count ->
        [one] { $names } sagt die Wahrheit.
       *[other] { $names } sagen die Wahrheit.
    }
    .lying = { $count ->
        [one] { $names } lügt.
       *[other] { $names } lügen.
    }
    .also-lying = { $count ->
        [one] Außerdem lügt { $names }.
       *[other] Außerdem lügen { $names }.
    }
    .so-truthful = { $count ->
        [one] Also sagt { $names } die Wahrheit.
       *[other] Also sagen { $names } die Wahrheit.
    }
    .so-lying = { $count ->
        [one] Also lügt { $names }.
       *[other] Also lügen { $names }.
    }
    .all-found = { $count ->
        [one] Es lügt nur eine Person.
       *[other] Mehr Personen lügen nicht.
    }
    .too-many-liars = Damit würden zu viele lügen.
    .just-enough = Es bleiben gerade so viele übrig, wie lügen müssen.
    .too-few = Es bleiben weniger übrig, als lügen müssen.
    .impossible = Das kann nicht sein.
    .suppose-truthful = Angenommen, { $names } sagt die Wahrheit.
    .suppose-lying = Angenommen, { $names } lügt.
    .dealt-wolves = { $count ->
        [one] Der Werwolf wurde demnach an { $names } ausgeteilt.
       *[other] Die Werwölfe wurden demnach an { $names } ausgeteilt.
    }
    .no-swaps = Niemand hat eine Karte bewegt.
    .idle-swap = Der Tausch von { $name } ändert nichts daran, wer einen Werwolf hat.
    .wolf-swap = Durch den Tausch von { $name } wandert ein Werwolf von { $start } zu { $end }.
    .dawn = { $count ->
        [one] Am Morgen hat { $names } die Werwolf-Karte.
       *[other] Am Morgen haben { $names } die Werwolf-Karten.
    }
    .not-wolf = Am Morgen ist { $name } also { $card } und kein Werwolf.
