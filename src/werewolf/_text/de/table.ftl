### Bots and claims in a room

bot-seat-names = Ahorn, Beifuß, Kresse, Dill, Efeu, Flachs, Ginster, Hopfen, Kerbel, Lauch, Moos, Nessel, Zwiebel, Apfel, Quitte, Rettich, Schlehe, Farn, Wicke, Walnuss, Hafer, Gerste, Klee, Pflaume, Endivie, Fenchel, Ingwer, Linse, Malve, Muskat, Ampfer, Rübe, Kümmel, Mispel, Dinkel, Gurke, Brezel, Klette, Mangold, Mohn, Senf, Erbse, Kürbis, Spargel, Distel, Salbei, Knödel, Morchel, Hirse, Zimt

no-seat-for-bot = In diesem Spiel sind alle Plätze besetzt.
not-a-bot = { $name } ist ein Mensch, kein Bot.
unknown-level = Die Bot-Stufe „{ $level }“ gibt es nicht. Es gibt { $known }.
bots-need-phones = Ein Sprachmodell kann nicht mitspielen, wenn ein Handy reihum geht: Seine Bedenkzeit würde seine Karte verraten. Ändere seine Stufe oder wähle eine andere Spielweise.
claims-by-day = Aussagen gehen nur am Tag.
no-claim = Du hast keine Aussage, die du zurückziehen könntest.
bad-claim = Eine Aussage darf nur Karten nennen, die es gibt, und höchstens { $most } Angaben jeder Art.

review-claim = { $name }: „{ $words }“
review-after-start = Bevor jemand etwas sagte.
review-after-dawn = Am Morgen von Tag { $round }.
review-after-vote = Nach der Abstimmung an Tag { $round }.
review-no-lie = { $count ->
        [0] Niemand hat ausgesagt, also konnte auch keine Lüge auffliegen.
       *[other] Alle Aussagen waren wahr.
    }
review-no-catch = Es gab falsche Aussagen, aber von außen war keine davon zu widerlegen.
review-catch = { $claim } { $count ->
        [0] Das konnte nicht stimmen, egal was die anderen sagten.
        [one] Das war mit der Aussage von { $names } nicht zu vereinbaren.
       *[other] Das war mit den Aussagen von { $names } nicht zu vereinbaren.
    }
review-suspect = { $percent ->
        [0] Am Ende hattest du keinen Grund, jemand anderen für einen Wolf zu halten.
       *[other] Am Ende war { $name } mit { $percent } % dein bester Tipp, { $right ->
            [yes] und das war wirklich ein Wolf.
           *[no] aber das war kein Wolf.
        }
    }
review-your-catch = { $count ->
        [0] Dein Wissen reichte, um { $name } zu überführen.
       *[other] Nach allem, was du wusstest, passte die Aussage von { $name } nicht zu dem, was von { $names } kam.
    }
review-own-wolf = Du warst selbst ein Wolf. Von außen lag die Wahrscheinlichkeit dafür am Ende bei { $percent } %.

not-away = { $name } ist da und bekommt deshalb eine Karte.
one-phone-seals = Mit einem Handy beendet eine Antwort den Zug, sie muss also endgültig sein.
some-have-no-phone = Das Programm kann nicht übernehmen: Ohne Handy kann es { $names } nichts fragen.
no-vote-open = Hände werden nur während der Aussprache am Tag gezählt.
nothing-to-take-back = Es gibt nichts zurückzunehmen.
