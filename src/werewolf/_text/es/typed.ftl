### What people type that bots understand, beside the wordings of claims.ftl and remarks.ftl. The English file explains the forms.

typed-statements =
    .dealt =
        (yo era|yo fui|fui) (solo|un simple|una simple)? { $card }
        (a mí)? me (tocó|salió de inicio) (ser|la carta de)? { $card }
        (yo)? (empecé|comencé) (como|de|siendo) { $card }
    .am =
        (yo)? soy (solo|un simple|una simple|(el|la) verdader(o|a))? { $card }
        { $card } soy yo
        aquí { $card }
    .now =
        ahora (yo)? soy { $card }
        soy { $card } ahora
    .still = sigo siendo { $card }
    .not =
        (yo)? no (soy|fui) (ningún|ninguna)? { $card }
        yo no era { $card }
    .robbed = (yo)? (le)? robé (la carta)? (a|de) { $name }
    .traded = (yo)? (cambié|intercambié) mi carta (con|por la de) { $name }
    .swapped = (yo)? (les)? (cambié|intercambié) (a|las cartas de)? { $one } (y|e|con|por) a? { $other }
    .drank = (yo)? (tomé|cogí|agarré|cambié con) { $place }
    .looked =
        (yo)? (miré|revisé|investigué|comprobé) (a|la carta de) { $name }
        (yo)? vi la carta de { $name }
    .peeked = (yo)? (miré|revisé|vi) { $name }
    .center =
        (yo)? miré (en)? (el centro|el medio|dos cartas del centro)
        (yo)? vi dos cartas del (centro|medio)
    .center-pair =
        (yo)? vi a? { $first } (y|e) a? { $second } en el (centro|medio)
        en el (centro|medio) (vi|había|hay|están|estaban) a? { $first } (y|e) a? { $second }
    .protected = (yo)? protegí a { $name }
    .healed = (yo)? (curé|salvé) a { $name }
    .fellows =
        { $name } y yo (somos|éramos) (los)? { $role }
        yo y { $name } (somos|éramos) (los)? { $role }
    .is = { $name } es { $card }
    .thinks =
        (yo)? (creo|pienso|seguro) que { $name } es { $card }
        { $name }, (tú)? eres { $card }
        { $card } es { $name }
    .was =
        { $name } (era|tenía) { $card }
        (yo)? vi que { $name } (era|es) { $card }
    .is-not = { $name } no (es|era) { $card }
    .lay = (en)? { $place } (era|es|había|estaba) { $card }
    .accuses =
        { $name } (miente|está mintiendo|es sospechos(o|a))
        { $name }, (mientes|estás mintiendo)
        (yo)? (acuso a|sospecho de) { $name }
        (yo)? no (confío en|le creo a|me fío de) { $name }
    .votes =
        (yo)? (voto|votaré|voy a votar) (a|por|contra) { $name }
        (voten|votad|votemos) (a|por|contra) { $name }
    .trusts =
        (yo)? (confío en|le creo a|creo a|me fío de|respondo por) { $name }
        { $name } dice la verdad
    .innocent = { $name } (es inocente|está limpi(o|a))
    .joke =
        (es|era) (una)? broma
        broma

typed-sequels =
    .it-was = (él|ella|que|su carta)? (era|es|tenía|resultó ser) { $card }
    .it-was-not = (él|ella|que)? no (era|es) { $card }
    .saw = (vi a?|me salió|obtuve) { $card }
    .pair = { $first } (y|e) { $second }

typed-openings =
    .was = era { $card }

typed-questions =
    .was =
        (tú)? (qué|quién) (eres|eras|fuiste) (tú)?
        qué (rol|carta|papel) (tienes|tenías|eres|eras|te tocó)
        qué te tocó
        cuál (es|era) tu (rol|carta|papel)
        qué (viste|hiciste)
        a quién (robaste|miraste|cambiaste)
    .was-named = qué (es|era) { $name }
    .suspect =
        de quién (sospechas|sospechan|sospecháis)
        quién (miente|(crees que)? es el lobo)
        qué (opinas|opinan|piensas)
    .suspect-named =
        qué (piensas|opinan) de { $name }
        confías en { $name }
    .why =
        por qué (lo (dices|crees|piensas)|(dices|crees|piensas) eso)?
        cómo lo sabes
    .why-named = por qué (sospechas de|acusas a|votas a|a)? { $name }
    .why-me = por qué (yo|a mí|me acusas|sospechas de mí|me votas)
    .vote =
        (a|por|contra) quién (votas|votarás|vas a votar|votamos|van a votar)
        cómo vas a votar
    .summary =
        (un)? resumen
        (alguien)? (puede|puedes) resumir
        qué sabemos
        cómo vamos

typed-bare = { $role }.

typed-words =
    .articles = el, la, un, una, al
    .endings = s
    .belongings = carta
    .ands = y, e, y a
    .joins = y, pero, porque, así que
    .fillers = como dije, ya dije que, bueno, pues, vale, ok, hola, oye, chicos, gente, de verdad, en serio, la verdad, lo juro, por favor, perdón, jaja, jajaja, anoche, esta noche
    .hedges = no creo, dice, dices, dicen, dijo, dijiste, cree, crees, creen, según, supongamos, imagina, imaginen, quizá, quizás, tal vez, ojalá, si fuera, partida anterior
    .asking = quién, por qué, cuál
