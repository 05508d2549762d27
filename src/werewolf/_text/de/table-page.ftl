### Bots and claims on the pages. Messages here may use variables and selectors, and nothing else.

practise = Allein gegen Bots üben
add-bot = Bot dazu
fill-table = { $count ->
        [one] Mit { $count } Bot füllen
       *[other] Mit { $count } Bots füllen
    }
tap-to-remove = Tipp auf einen Bot, um ihn zu entfernen.
remove-bot = Bot { $name } entfernen
is-bot = Bot
character =
    .blunt = direkt
    .warm = herzlich
    .dramatic = theatralisch
    .careful = vorsichtig
    .chatty = gesprächig
    .dry = trocken
bot-says = { $name }: { $text }
level = { $name } spielt als
level-deducer = Profi
level-novice = Neuling
level-llm = Sprachmodell

claim = Aussage
    .understood = Als Aussage verstanden: { $text }
claims = Aussagen
claims-role = behauptet, { $role } zu sein
claimed-role = „{ $role }“
no-claims = Noch hat niemand ausgesagt.
claim-role-one-night = Du sagst, deine Startkarte war …
claim-role-classic = Du sagst, du bist …
claim-targets = Als { $role } fiel deine Wahl auf …
claim-then = Danach fiel deine Wahl auf …
claim-saw = { $place } war …
claim-woke = Aufgewacht bist du als …
claim-met = Gesehen hast du …
    .nobody = Niemanden
claim-your-artifact = Dein Artefakt ist …
claim-night = { $number }. { $deed }
    .any = Gewählt hast du
claim-unsaid = Sag ich nicht
claim-answer =
    .not-found = Nicht { $card }
    .found = { $card }
    .villager = Kein Wolf
    .werewolf = Ein Wolf
claim-say = Abschicken
claim-withdraw = Zurückziehen

## Talking with taps

ask = Fragen
    .title = Fragen oder beschuldigen
    .who = Wer spricht?
    .whom = Zu wem?
    .to = Zu { $name } sagen
say =
    .was = Was warst du?
    .suspect = Wen verdächtigst du?
    .why = Warum?
    .vote = Wie stimmst du ab?
    .accuse = { $name } beschuldigen
    .retract = Anschuldigung zurücknehmen
    .vouch = Für { $name } bürgen
    .summary = Um eine Zusammenfassung bitten
reading = Verstanden als: { $text }
    .nothing = Damit konnten die Bots nichts anfangen.
    .ask = Per Tipp fragen
    .change = Aussage ändern
    .withdraw = Nicht so gemeint
for-you = An dich
    .claim = Antworten
    .close = Ausblenden
day-ask = Wer ist ein Wolf? Tipp auf jemanden: fragen, beschuldigen oder markieren.
day-claim = Bots hören nicht, was ihr sagt. Tipp auf „Aussage“ und erzähl es ihnen.

review = War es zu ahnen?
    .working = Die Wahrscheinlichkeiten werden berechnet …
    .odds = Wer war wie wahrscheinlich ein Wolf?
    .moment = Zeitpunkt
    .lie = Gelogen
    .public = Von außen
    .own = Aus deiner Sicht
    .wolf = Wolf
    .first-lie = Die erste Lüge, die hätte auffliegen können
    .sampled = Die Werte beruhen auf Stichproben und können um { $points ->
        [one] { $points } Prozentpunkt
       *[other] { $points } Prozentpunkte
    } abweichen.
percent = { $percent } %

balance = Dorf { $villageLow }–{ $villageHigh } %, Wölfe { $wolvesLow }–{ $wolvesHigh } %.
    .village = Vorteil fürs Dorf.
    .wolves = Vorteil für die Wölfe.
    .even = Etwa ausgeglichen.
    .unsure = Noch unklar.
    .source = Aus { $games } { $games ->
        [one] Bot-Partie
       *[other] Bot-Partien
    }. Menschen spielen anders.
    .working = Bots testen gerade, welche Seite mit diesem Deck im Vorteil ist …
    .too-slow = Bots brauchen mit diesem Deck zu lange, um zu sagen, wer im Vorteil ist.
