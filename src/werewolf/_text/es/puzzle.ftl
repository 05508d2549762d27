### Puzzles and their reasoning. A step is put together from whole sentences.

puzzle-no-level = No existe el nivel «{ $level }». Elige { $known }.
puzzle-no-such = No existe el acertijo «{ $name }». Un acertijo lleva una fecha, como 2026-03-14, o un número del 1 al { $most }.
puzzle-not-found = No se pudo crear ese acertijo. Prueba con otro.

puzzle-name =
    .ann = Ana
    .bo = Beto
    .cy = Ciro
    .dee = Dora
    .eli = Elías
    .fay = Flor
    .gus = Gael
    .hal = Hugo
    .ivy = Vera
    .jo = Julia
    .kit = Kike
    .lou = Lola

puzzle-rule = Los demás dicen la verdad sobre la carta que les tocó y lo que hicieron. Quien miente no movió ninguna carta.
    .easy = A una persona le tocó el Hombre Lobo, y miente.
    .medium = A dos personas les tocaron los Hombres Lobo, y mienten.
    .hard = Tres personas mienten: a dos les tocaron los Hombres Lobo, y a una el Esbirro.
puzzle-question = { $count ->
        [one] ¿Quién tiene la carta de Hombre Lobo al amanecer?
       *[other] ¿Quiénes tienen las dos cartas de Hombre Lobo al amanecer?
    }

puzzle-step =
    .claims = { $count ->
        [one] { $names } dice ser { $card }.
       *[other] { $names } dicen, cada cual, ser { $card }.
    }
    .saw = Según { $name }, a { $other } le tocó ser { $card }.
    .saw-center = Según { $name }, { $place } es { $card }.
    .woke = { $name } dice que despertó siendo { $card }.
    .faked = { $count ->
        [one] { $names } miente, así que ese cambio nunca ocurrió.
       *[other] { $names } mienten, así que esos cambios nunca ocurrieron.
    }
    .moved = { $count ->
        [one] { $names } sí hizo su cambio, así que { $name } termina con la carta que le tocó a { $other }.
       *[other] { $names } sí hicieron sus cambios, así que { $name } termina con la carta que le tocó a { $other }.
    }
    .unmoved = Nadie movió la carta de { $name }.
    .too-many = { $count ->
        [one] Pero en el mazo solo hay una carta de { $role }.
       *[other] Pero en el mazo solo hay { $count } cartas de { $role }.
    }
    .denied = Pero { $name } dice que le tocó ser { $card }.
    .unsaid = Quien recibe esa carta lo dice, y { $name } dice ser { $card }.
    .unmet = Habrían despertado a la vez, pero { $name } dice que no vio a { $other }.
    .differ = Una carta no puede ser las dos cosas.
    .not-dealt = Pero { $name } miente, así que no le tocó esa carta.
    .as-seen = Como vimos, { $names } no pueden decir la verdad a la vez.
    .among = { $count ->
        [one] Así que entre { $names } miente al menos una persona.
       *[other] Así que entre { $names } mienten al menos { $count }.
    }
    .truthful = { $count ->
        [one] { $names } dice la verdad.
       *[other] { $names } dicen la verdad.
    }
    .lying = { $count ->
        [one] { $names } miente.
       *[other] { $names } mienten.
    }
    .also-lying = { $count ->
        [one] Además, { $names } miente.
       *[other] Además, { $names } mienten.
    }
    .so-truthful = { $count ->
        [one] Así que { $names } dice la verdad.
       *[other] Así que { $names } dicen la verdad.
    }
    .so-lying = { $count ->
        [one] Así que { $names } miente.
       *[other] Así que { $names } mienten.
    }
    .all-found = { $count ->
        [one] Solo miente una persona.
       *[other] No puede mentir nadie más.
    }
    .too-many-liars = Mentirían demasiadas personas.
    .just-enough = Quedan justo las personas que tienen que mentir.
    .too-few = Quedan menos personas de las que tienen que mentir.
    .impossible = Eso no puede ser.
    .suppose-truthful = Supongamos que { $names } dice la verdad.
    .suppose-lying = Supongamos que { $names } miente.
    .dealt-wolves = { $count ->
        [one] Por tanto, el Hombre Lobo le tocó a { $names }.
       *[other] Por tanto, los Hombres Lobo les tocaron a { $names }.
    }
    .no-swaps = Nadie movió ninguna carta.
    .idle-swap = El cambio de { $name } no altera quién tiene un Hombre Lobo.
    .wolf-swap = El cambio de { $name } pasa un Hombre Lobo de { $start } a { $end }.
    .dawn = { $count ->
        [one] Al amanecer, { $names } tiene la carta de Hombre Lobo.
       *[other] Al amanecer, { $names } tienen las cartas de Hombre Lobo.
    }
    .not-wolf = Así que al amanecer { $name } es { $card }, y no un Hombre Lobo.
