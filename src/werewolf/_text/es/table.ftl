### Bots and claims in a room

bot-seat-names = Ajo, Berro, Cardo, Dátil, Eneldo, Fideo, Guayaba, Hinojo, Jengibre, Kiwi, Limón, Musgo, Nabo, Ortiga, Puerro, Queso, Rábano, Sésamo, Tomillo, Uva, Vainilla, Yuca, Zarza, Acelga, Bellota, Cebolla, Comino, Lenteja, Menta, Nuez, Orégano, Perejil, Trébol, Mostaza, Calabaza, Avellana, Níspero, Helecho, Cilantro, Garbanzo, Pistacho, Azafrán, Lúpulo, Cacao, Mango, Trigo, Sandía, Brócoli, Cactus, Piñón

no-seat-for-bot = No quedan asientos libres en esta partida.
not-a-bot = { $name } es una persona, no un bot.
unknown-level = No existe el nivel de bot «{ $level }». Los niveles son { $known }.
bots-need-phones = Un modelo de lenguaje no puede jugar con un teléfono para todos: lo que tarda en pensar delataría su carta. Cambia su nivel o elige otra forma de jugar.
claims-by-day = Solo se puede declarar de día.
no-claim = No tienes ninguna declaración que retirar.
bad-claim = Una declaración necesita cartas que existan, y como máximo { $most } detalles de cada tipo.

review-claim = { $name }: «{ $words }»
review-after-start = Antes de que nadie hablara.
review-after-dawn = Al amanecer del día { $round }.
review-after-vote = Tras la votación del día { $round }.
review-no-lie = { $count ->
        [0] Nadie declaró nada, así que no había mentira que descubrir.
       *[other] Todas las declaraciones eran ciertas.
    }
review-no-catch = Hubo declaraciones falsas, pero ninguna que se pudiera desmentir desde fuera.
review-catch = { $claim } { $count ->
        [0] Eso no podía ser verdad, dijeran lo que dijeran los demás.
       *[other] Eso y lo dicho por { $names } no podían ser verdad a la vez.
    }
review-suspect = { $percent ->
        [0] Al final no tenías motivos para creer que otra persona fuera lobo.
       *[other] Al final tu mejor apuesta era { $name }, con un { $percent }%, { $right ->
            [yes] y sí era lobo.
           *[no] pero no era lobo.
        }
    }
review-your-catch = { $count ->
        [0] Lo que sabías bastaba para desmentir a { $name }.
       *[other] Con lo que sabías, lo que dijo { $name } no encajaba con lo dicho por { $names }.
    }
review-own-wolf = Tú eras lobo. Al final, desde fuera, esa probabilidad era del { $percent }%.

not-away = { $name } está aquí, así que recibe carta.
one-phone-seals = Con un solo teléfono, responder termina el turno, así que la respuesta debe ir sellada.
some-have-no-phone = El programa no puede encargarse: sin teléfono, no podría preguntar a { $names }.
no-vote-open = Las manos solo se cuentan durante el debate del día.
nothing-to-take-back = No hay nada que deshacer.
