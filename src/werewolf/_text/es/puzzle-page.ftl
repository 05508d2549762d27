### The puzzle's page. Messages here may use variables and selectors only.

way-puzzle = Acertijo del día
    .about = Juega a solas: descubre a los lobos por lo que dice la mesa.

puzzle-numbered = Acertijo { $number }
puzzle-level = Nivel
    .easy = Fácil
    .medium = Medio
    .hard = Difícil
    .solved = resuelto
puzzle-streak = { $count ->
        [one] Racha: 1 día
       *[other] Racha: { $count } días
    }
puzzle-dealing = Repartiendo las cartas…
puzzle-retry = Reintentar
puzzle-the-rule = La regla y el mazo
puzzle-cards = Qué hace cada carta
    .about = Tres de ellas están en el centro. Cada quien actúa según la carta que le tocó, aunque ya se la hayan cambiado.
puzzle-claims = Lo que dicen
    .about = Toca un lápiz para anotar quién dice la verdad o miente.
puzzle-note =
    .none = Tu nota sobre { $name }: ninguna
    .truthful = Tu nota sobre { $name }: dice la verdad
    .lying = Tu nota sobre { $name }: miente
puzzle-really = Mentira. Le tocó: { $role }
puzzle-pick = { $count ->
        [one] Elige a una persona
       *[other] Elige a dos personas
    }
    .more = Elige a una más
puzzle-accuse = Acusar a { $names }
puzzle-wrong = No puede ser { $name }.
    .proof = Cómo lo sabemos
puzzle-hint = Pista
    .title = Cómo empezar
puzzle-give-up = Ver la solución
puzzle-outcome = { $count ->
        [one] Al amanecer, { $names } tiene la carta de Hombre Lobo.
       *[other] Al amanecer, { $names } tienen las cartas de Hombre Lobo.
    }
    .alone = ¡Resuelto a la primera!
    .helped = ¡Resuelto!
    .shown = La solución
puzzle-reasoning = Cómo saberlo
puzzle-night = La verdadera noche
    .dawn = Así están las cartas al amanecer.
puzzle-others = ¿Y los demás?
puzzle-why-not = ¿Por qué no { $name }?
puzzle-another = Otro más
puzzle-harder = Uno más difícil
puzzle-today = Acertijo de hoy
puzzle-link = Envía este acertijo a alguien
    .copy = Copiar
    .copied = Enlace copiado.
    .selected = El enlace está seleccionado. Cópialo desde el menú del navegador.
