### What people type that bots understand, beside the wordings of claims.ftl and remarks.ftl. The English file explains the forms.

typed-statements =
    .dealt =
        (ich war|war ich) (nur|bloß|wirklich|echt|zuerst|anfangs|am Anfang|ganz normaler?)? { $card }
        ich (hatte|hab|habe) (die Karte)? { $card } (bekommen|gezogen)?
        ich bin als { $card } gestartet
        (ich war|war ich) (nur)? eine? (ganz)? (einfacher?|normaler?) { $card }
    .am =
        (ich bin|bin ich|bin) (nur|bloß|wirklich|echt|doch|auch|ganz normaler?|einfacher?)? { $card }
        ich bin (die|der) (echte|wahre) { $card }
        { $card } hier
        (ich bin|bin) (nur)? eine? (ganz)? (einfacher?|normaler?) { $card }
    .now =
        (ich bin|bin) (jetzt|nun) { $card }
        (jetzt|nun) bin ich { $card }
    .still = (ich bin|bin|war) (immer)? noch { $card }
    .not = (ich (bin|war)|bin) (doch|gar|wirklich)? (nicht|keine?) { $card }
    .robbed =
        (ich (habe|hab)|(habe|hab) ich|habe|hab) { $name } (beraubt|bestohlen|beklaut|ausgeraubt)
        (ich)? (habe|hab) (die Karte von|von|bei)? { $name } (Karte|die Karte)? (geklaut|gestohlen|geraubt)
        ich (beraubte|bestahl) { $name }
    .traded = (ich)? (habe|hab) (meine Karte)? mit { $name } getauscht
    .swapped =
        (ich (habe|hab)|(habe|hab) ich|habe|hab) (die Karten von)? { $one } (und|mit|&) { $other } (vertauscht|getauscht|ausgetauscht)
        ich (vertauschte|tauschte) { $one } (und|mit) { $other }
    .drank =
        (ich)? (habe|hab) (mir)? { $place } (genommen|geholt)
        (ich)? (habe|hab) mit { $place } getauscht
    .looked = (ich (habe|hab)|(habe|hab) ich|habe|hab) (mir)? (die Karte von|bei)? { $name } (Karte)? (angesehen|angeschaut|angeguckt|geprüft|überprüft|gecheckt|nachgesehen|nachgeschaut)
    .peeked = (ich)? (habe|hab) (mir)? { $name } (angesehen|angeschaut|angeguckt)
    .center =
        (ich)? (habe|hab) (in die Mitte|in der Mitte|mir die Mitte) (geschaut|geguckt|nachgesehen|angesehen|angeschaut)
        (ich)? (habe|hab) (mir)? zwei Karten (in|aus) der Mitte (angesehen|angeschaut|angeguckt)
    .center-pair =
        (ich)? (habe|hab) { $first } und { $second } in der Mitte gesehen
        (ich)? (habe|hab) in der Mitte { $first } und { $second } gesehen
        in der Mitte (liegen|lagen|waren|sind) { $first } und { $second }
    .protected = (ich)? (habe|hab) { $name } (geschützt|beschützt)
    .healed = (ich)? (habe|hab) { $name } (geheilt|gerettet)
    .fellows =
        { $name } und ich (sind|waren) { $role }
        ich und { $name } (sind|waren) { $role }
    .is = { $name } ist { $card }
    .thinks =
        ich (glaube|denke), { $name } ist { $card }
        ich (glaube|denke), dass { $name } { $card } ist
        { $name } ist (bestimmt|sicher|safe|definitiv|wohl) { $card }
        { $name }, du bist { $card }
    .was =
        { $name } (war|hatte) { $card }
        (ich)? (habe|hab) { $name } als { $card } gesehen
        (ich)? (habe|hab) gesehen, dass { $name } { $card } (ist|war)
    .is-not = { $name } (ist|war) (nicht|keine?) { $card }
    .lay = (auf|bei)? { $place } (war|ist|lag|liegt) { $card }
    .accuses =
        { $name } (lügt|ist (verdächtig|sus))
        { $name }, du lügst
        ich (beschuldige|misstraue) { $name }
        ich (glaube|traue|vertraue) { $name } nicht
    .votes =
        ich (stimme (für|gegen)|wähle|vote) { $name }
        (stimmt (für|gegen)|wählt) { $name }
    .trusts =
        ich (glaube|traue|bürge für) { $name }
        { $name } sagt die Wahrheit
    .innocent = { $name } ist (unschuldig|sauber)
    .joke =
        (war)? nur (ein)? (Spaß|Scherz|Witz)
        (kleiner)? (Spaß|Scherz)

typed-sequels =
    .it-was = (es|das|er|sie|die Karte|da)? (war|ist|lag) { $card }
    .it-was-not = (es|das|er|sie)? (war|ist)? (nicht|keine?) { $card }
    .saw =
        (ich)? (habe|hab)? { $card } (gesehen|bekommen|gekriegt)
        (ich)? (sah|bekam) { $card }
    .pair = { $first } und { $second }

typed-openings =
    .was = war { $card }

typed-questions =
    .was =
        (was|wer) (bist|warst) du
        welche (Rolle|Karte) (hast|hattest|bist|warst) du
        was (ist|war) deine (Rolle|Karte)
        was hast du (gesehen|gemacht)
        wen hast du (beraubt|vertauscht|angesehen|geprüft)
    .was-named = was (ist|war) { $name }
    .suspect =
        wen (verdächtigst du|verdächtigt ihr|(hast du|habt ihr) (im|in) Verdacht)
        wer (lügt|ist es|ist verdächtig|ist der Wolf)
        was (denkst du|denkt ihr|meinst du|meint ihr)
    .suspect-named =
        was (denkst du über|haltet ihr von|ist mit) { $name }
        (vertraust|glaubst) du { $name }
    .why =
        (warum|wieso|weshalb) (das|(denkst|glaubst|sagst) du das)?
        woher weißt du das
    .why-named = (warum|wieso|weshalb) (denn|verdächtigst du|stimmst du (für|gegen))? { $name }
    .why-me = (warum|wieso|weshalb) (denn)? (ich|mich|verdächtigst du mich)
    .vote =
        (für|gegen) wen (stimmst du|stimmt ihr|stimmen wir)
        wen (wählst du|wählt ihr|wählen wir|votest du)
        wie (stimmst du|stimmt ihr) (ab)?
    .summary =
        Zusammenfassung
        (fass|fasst) (mal)? (alles)? zusammen
        kann (jemand|einer) (mal)? zusammenfassen
        was wissen wir (bisher)?
        wo stehen wir

typed-bare = { $role }.

typed-words =
    .articles = der, die, das, den, dem, ein, eine, einen, ne, n
    .endings = in, n
    .belongings = Karte, Rolle
    .ands = und
    .joins = und, aber, weil
    .fillers = wie gesagt, also, ja, nein, nee, ne, na, ok, okay, hallo, hi, hey, leute, ehrlich, wirklich, übrigens, eigentlich, halt, doch, denn, bitte, sorry, haha, lol, heute nacht, letzte nacht, in der nacht
    .hedges = glaube nicht, denke nicht, sagt, sagte, sagst, gesagt, sagen, meint, meinst, behauptet, behauptest, denkt, denkst, glaubt, glaubst, wenn, falls, angenommen, vielleicht, angeblich, ob, stell dir vor, stellt euch vor, nicht wirklich, von wegen, letzte runde, letztes spiel
    .asking = wer, wen, warum, wieso, welche
