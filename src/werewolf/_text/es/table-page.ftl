### Bots and claims on the pages. Messages here may use variables and selectors, and nothing else.

practise = Practicar a solas, contra bots
add-bot = Añadir bot
fill-table = { $count ->
        [one] Llenar con { $count } bot
       *[other] Llenar con { $count } bots
    }
tap-to-remove = Toca un bot para quitarlo.
remove-bot = Quitar al bot { $name }
is-bot = bot
character =
    .blunt = tajante
    .warm = amable
    .dramatic = teatral
    .careful = prudente
    .chatty = locuaz
    .dry = mordaz
bot-says = { $name }: { $text }
level = Nivel de { $name }
level-deducer = Experto
level-novice = Principiante
level-llm = Modelo de lenguaje

claim = Declarar
    .understood = Se tomó como declaración: { $text }
claims = Declaraciones
claims-role = dice ser { $role }
claimed-role = «{ $role }»
no-claims = Nadie ha declarado nada.
claim-role-one-night = Di que te tocó…
claim-role-classic = Di que eres…
claim-targets = Como { $role }, elegiste…
claim-then = Luego elegiste…
claim-saw = { $place } era…
claim-woke = Despertaste siendo…
claim-met = Viste a…
    .nobody = Nadie
claim-your-artifact = Tu artefacto es…
claim-night = { $number }. { $deed }
    .any = Elegiste a
claim-unsaid = No lo digo
claim-answer =
    .not-found = No es { $card }
    .found = Es { $card }
    .villager = No es lobo
    .werewolf = Es lobo
claim-say = Decirlo
claim-withdraw = Retirar la mía

## Talking with taps

ask = Preguntar
    .title = Preguntar o acusar
    .who = ¿Quién habla?
    .whom = ¿A quién?
    .to = Decir a { $name }
say =
    .was = ¿Qué eras?
    .suspect = ¿De quién sospechas?
    .why = ¿Por qué?
    .vote = ¿A quién votarás?
    .accuse = Acusar a { $name }
    .retract = Retirar mi acusación
    .vouch = Respaldar a { $name }
    .summary = Pedir un resumen a la mesa
reading = Se entendió: { $text }
    .nothing = Los bots no entendieron eso.
    .ask = Preguntar con un toque
    .change = Cambiar mi declaración
    .withdraw = No quise decir eso
for-you = Para ti
    .claim = Responder
    .close = Ocultar
day-ask = ¿Quién es lobo? Toca a alguien para preguntar, acusar o marcar.
day-claim = Los bots no oyen lo que se habla. Toca Declarar para contarles tu versión.

review = ¿Se podía saber?
    .working = Calculando probabilidades…
    .odds = Probabilidad de que cada quien fuera lobo
    .moment = Momento
    .lie = Falso
    .public = Desde fuera
    .own = Desde tu asiento
    .wolf = lobo
    .first-lie = La primera mentira que se pudo descubrir
    .sampled = Estas probabilidades salen de una muestra, con un margen de ±{ $points } puntos.
percent = { $percent }%

balance = Aldea { $villageLow }–{ $villageHigh }%, lobos { $wolvesLow }–{ $wolvesHigh }%.
    .village = Favorece a la aldea.
    .wolves = Favorece a los lobos.
    .even = Bastante equilibrado.
    .unsure = Aún es pronto para saberlo.
    .source = En { $games } { $games ->
        [one] partida
       *[other] partidas
    } de bots. La gente juega distinto.
    .working = Los bots están probando este mazo para ver a qué bando favorece…
    .too-slow = Los bots tardan demasiado con este mazo para saber a qué bando favorece.
