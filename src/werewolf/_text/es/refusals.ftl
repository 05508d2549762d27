### Why something was not allowed. The keys reach programs as `why`, so they never change.

name-empty = El nombre no puede estar vacío.
name-has-controls = El nombre «{ $name }» contiene un carácter de control invisible.
name-reserved = «{ $name }» es el nombre de una carta central. Elige otro.
name-repeated = Hay dos personas que se llaman «{ $name }».
name-too-long = Un nombre puede tener como máximo { $most } caracteres.
name-taken = Aquí ya hay alguien que se llama { $name }.
unknown-player = Nadie se llama «{ $name }».{ $hint } Los jugadores son { $known }.

player-count = Este juego admite de { $least } a { $most } jugadores, no { $count }.
did-you-mean = {" "}¿Quisiste decir { $nearest }?
in-other-game = {" "}Eso es del otro juego, { $game }.
unknown-card = No existe la carta «{ $card }».{ $hint } Las cartas son { $known }.
repeated-card = Un mazo admite una sola carta de { $card }, y este tiene { $count }.
deck-size = { $players } jugadores necesitan { $needed } cartas, y el mazo tiene { $count }.
deck-all-wolves = Todas las cartas son del bando de los lobos, así que no hay partida posible.
unknown-deck = No hay ningún mazo llamado «{ $name }».{ $hint }
two-decks = Indica las cartas del mazo o su nombre, no ambas cosas.
deck-not-for-table = Este mazo es para entre { $least } y { $most } jugadores, y en la mesa hay { $count }. Elige otro o cambia sus cartas.
center-size = En el centro debe haber { $needed } cartas, no { $count }.
unknown-game = No existe el juego «{ $game }».{ $hint } Los juegos son { $known }.
unknown-option = No existe la opción «{ $option }».{ $hint } Las opciones son { $known }.
bad-option-value = La opción { $option } puede ser { $known }, no { $value }.

game-over = La partida ya terminó.
nothing-to-do = { $player } no tiene nada que elegir ahora.
must-act = { $player } debe usar { $verbs }, y no lo ha hecho.
wrong-verb = { $player } no puede usar «{ $does }» ahora, solo { $verbs }.{ $hint }
repeated-target = { $player } indica dos veces el mismo objetivo para «{ $does }».
wrong-targets = { $player } no puede usar «{ $does }» { $count ->
        [0] sin objetivo
        [one] con el objetivo { $given }
       *[other] con los objetivos { $given }
    }. Se admite: { $allowed }.
allowed-targets = { $count ->
        [0] ningún objetivo
       *[other] { $count } de entre { $among }
    }

wolf-count = { $players } jugadores necesitan de 1 a { $most } lobos, y el mazo tiene { $count }.
side-count = El bando de los lobos debe ser menos de la mitad de { $players } jugadores: { $most } como máximo, y el mazo tiene { $count }.
card-needed = Un mazo con la carta de { $card } necesita también la de { $needed }.
cannot-proclaim = { $player } no tiene carta que mostrar: solo el Alcalde puede.
not-holding = Solo puede hacerlo quien tiene el teléfono en la mano.
has-proclaimed = { $player } ya mostró esa carta.
is-dead = { $player } murió o quedó fuera de la partida.
no-vow = { $player } no es el Borracho ni el Alfa, así que no puede recibir la marca.
not-aloud = Solo se marca a mano en un día jugado en voz alta.
other-game = Eso no existe en este juego.
dead-are-silent = Los muertos no pueden hablar mientras alguno aún pueda resucitar.
no-gesture = No existe el gesto «{ $gesture }». Los gestos son { $known }.
night-only = Eso solo se puede hacer de noche.
gestures-by-day = Los gestos son para el día.
remarks-by-day = Solo puedes preguntar, acusar o respaldar de día.
name-another = Nombra a otra persona.
no-accusation = Hoy no has acusado a nadie.
no-reading = Ya no se puede corregir ese mensaje. Di lo que querías decir.
moderator-only = Solo el moderador puede hacer eso.
moderator-stays = El moderador vio todas las cartas, así que sigue en su puesto hasta el final de la partida.
moderator-between-games = Un nuevo moderador solo puede empezar con otra partida. El programa sí puede tomar el relevo ahora.
seen-the-notebook = Nadie puede tener carta y ver la libreta del moderador en la misma partida.
needs-moderator = { $names } no { $count ->
        [one] tiene
       *[other] tienen
    } teléfono, y así solo se puede jugar con un teléfono para todos, o al clásico con una persona moderando.
one-phone-talk = Esta partida se juega con un solo teléfono, así que dilo en voz alta.
speaks-for-another = No puedes hablar por ese jugador.
no-device = Ese dispositivo ya no está en esta mesa.
nobody-has-a-phone = Nadie tiene teléfono, así que el programa no tendría a quién preguntar.
no-phone = { $name } no tiene teléfono aquí.
cards-for-everyone = Indica una carta para cada jugador, y para nadie más.
nothing-to-undo = No hay ninguna llamada anterior a la que volver.
not-introductions = Las presentaciones ya terminaron.

no-table-yet = Nadie ha abierto una mesa todavía.
no-game = Esta mesa no tiene ninguna partida terminada con el número { $number }.
room-locked = El anfitrión cerró esta mesa. Pídele que la abra.
room-full = Esta mesa está llena: caben { $most } personas como máximo.
no-such-seat = Nadie en esta mesa se llama «{ $name }».
no-takeover = Esa solicitud ya no está pendiente.
too-many-takeovers = El anfitrión ya tiene varias solicitudes pendientes. Prueba de nuevo en un momento.
bad-handoff = Ese código ya se usó o caducó. Pide otro.
not-seated = Solo puede hacer eso quien tiene asiento en la mesa.
not-playing = Estás mirando esta partida, y no tienes carta en ella.
host-only = Solo el anfitrión puede hacer eso.
lobby-only = Eso solo se puede cambiar en la sala, entre partidas.
game-running = Hay una partida en curso. Termínala o cancélala primero.
no-game-running = No hay ninguna partida en curso.
still-playing = { $name } tiene carta en esta partida. Termínala o cancélala primero.
last-one-here = Aquí solo quedas tú, así que no hay a quién dejarle la mesa.
remove-host = No se puede sacar al anfitrión. Dale antes el puesto a otra persona.
not-at-night = Eso tendrá que esperar a que amanezca.
day-only = Las fichas solo se pueden mover de día.
no-token = No existe la ficha número { $token }.
no-place = En la mesa no hay ningún lugar llamado «{ $place }».
bad-order = El orden de asientos debe nombrar a cada persona de la mesa una sola vez.
prompt-closed = Demasiado tarde: esa pregunta ya se cerró.
step-passed = La partida ya avanzó.
no-timer = Ahora no hay ningún reloj que cambiar.
chat-empty = No hay nada que enviar.
chat-too-long = Un mensaje puede tener como máximo { $most } caracteres.
bad-settings = Esos ajustes no son válidos: { $cause }.
unknown-language = No existe el idioma «{ $language }». Los idiomas son { $known }.
night-times = La duración mínima de la noche ({ $least } s) no puede superar la máxima ({ $most } s).

malformed = Ese mensaje no es válido: { $cause }.
too-large = Esa solicitud es demasiado grande: el límite es de { $most } bytes.
hello-first = El primer mensaje debe ser un «hello» con un token.
id-reused = El id «{ $id }» ya se usó para otro comando.
not-saved = El servidor no pudo guardarlo. Prueba de nuevo. ({ $cause })
room-unreadable = El servidor no puede leer los datos guardados de esta mesa. ({ $cause })
server-fault = El servidor tuvo un error, y no cambió nada.
no-page = No hay nada en esta dirección.
wrong-method = Esta dirección no admite ese tipo de solicitud.

too-deep = Hay demasiados niveles anidados: el límite es { $most }.
too-fast = Demasiados mensajes. Espera un momento y prueba de nuevo.
too-many-guesses = Llegaron demasiados códigos incorrectos desde tu red. Espera un minuto y prueba de nuevo.
too-many-new-rooms = Se abrieron demasiadas mesas desde tu red. Espera un minuto y prueba de nuevo.
too-many-rooms = Este servidor no admite más mesas. Habla con quien lo administra.
too-many-silent = Demasiadas conexiones de tu red siguen sin enviar «hello».
no-hello = La conexión no envió «hello» a tiempo.
too-many-watchers = Hay demasiadas pantallas mirando esta mesa.
server-full = Este servidor no admite más conexiones. Prueba más tarde.
room-worn-out = Esta mesa llegó a su límite de jugadas. Abre otra.
wrong-origin = Esa solicitud vino de una página de otro sitio.
store-unreachable = El servidor no puede conectarse ahora a su base de datos. Prueba de nuevo.
name-lookalike = Ese nombre se parece demasiado al de { $name }, que ya está aquí.
shot-first = Eso tiene que esperar a que { $player } dispare o pase.
no-shot = { $player } no tiene ningún disparo aquí.
no-center-wolf = Con { $card }, hay otra carta de lobo en center-4. Va al final de la lista, pero aquí la última es { $last }.
unknown-artifact = No hay ningún artefacto llamado «{ $artifact }».{ $hint } Los artefactos son { $known }.
repeated-artifact = Solo hay un artefacto { $artifact }.
