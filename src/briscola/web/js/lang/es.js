/** Spanish, in which the game is Brisca. */

/** @type {typeof import("./en.js").en} */
export const es = {
  // Cards
  "game.name": "Brisca",
  "page.title": "Brisca · juega contra BriscolAI",
  "suit.d": "oros",
  "suit.c": "copas",
  "suit.s": "espadas",
  "suit.b": "bastos",
  "suit.table.d": "Oros",
  "suit.table.c": "Copas",
  "suit.table.s": "Espadas",
  "suit.table.b": "Bastos",
  "rank.A": "as",
  "rank.2": "dos",
  "rank.3": "tres",
  "rank.4": "cuatro",
  "rank.5": "cinco",
  "rank.6": "seis",
  "rank.7": "siete",
  "rank.J": "sota",
  "rank.N": "caballo",
  "rank.K": "rey",
  "index.A": "1",
  "index.J": "10",
  "index.N": "11",
  "index.K": "12",
  "card.name": "{rank} de {suit}",
  "card.the": "el {card}",
  "card.the.A": "el {card}",
  "card.the.J": "la {card}",
  "card.back": "Carta boca abajo",
  "card.trump": "{card}, triunfo",
  "card.none": "Sin carta",

  // The table
  you: "Tú",
  points: "{points} puntos",
  "score.hidden": "Puntos ocultos",
  "hand.you": "Tu mano",
  "hand.ai": "La mano de BriscolAI",
  "table.trick": "La baza",
  "deck.count": "Cartas por robar: {count}",
  "deck.line": "Triunfo: {suit}",
  "deck.empty": "Mazo agotado\u00a0· final exacto",
  "deck.trumps": "Pintan {suit}",
  "tally.short": "Partidas {win}–{loss}",
  "tally.long": "En esta pestaña: ganadas {win}, empatadas {draw}, perdidas {loss}",
  "match.wins": "Partidas ganadas en este encuentro: {count} de {target}",
  "action.new": "Nueva partida",
  "action.next": "Siguiente partida",
  "action.new_match": "Nuevo encuentro",
  "action.help": "Cómo se juega",
  "action.menu": "Ajustes",
  "action.hint": "Pista",
  "action.last": "Última baza",
  "action.show": "Ver mano",
  "action.review": "Análisis",
  "action.reviewing": "Analizando…",
  "action.save": "Guardar partida",
  "action.open": "Abrir partida",
  "action.link_game": "Enlace a la partida",
  "action.link_deal": "Enlace al reparto",
  "action.same_deal": "Jugar este reparto",
  "action.close": "Cerrar",
  "action.cancel": "Cancelar",
  "action.table": "Volver a la mesa",
  "action.continue": "Seguir la partida",
  "action.retry": "Reintentar",
  "status.dealing": "Repartiendo…",
  "status.lead": "Sales tú",
  "status.answer": "Te toca",
  "status.thinking": "BriscolAI está pensando…",
  "status.takes.you": "La baza es tuya",
  "status.takes.ai": "La baza es de BriscolAI",
  "note.first": "Elige una carta: no hace falta asistir al palo.",
  "note.known": "Reparto conocido: no se envía el resultado.",
  "note.last_draw": "Quien pierda esta baza roba la carta vista.",
  "note.face_up.you": "Robaste tú la carta vista.",
  "note.face_up.ai": "BriscolAI robó la carta vista.",
  "trouble.slow": "El servidor va lento",
  "trouble.down": "El servidor no responde",
  "trouble.busy": "El servidor está ocupado",
  "trouble.waiting": "La partida está a salvo. Sigo esperando…",
  "trouble.retrying": "La partida está a salvo. Reintento en {seconds} s.",
  "hint.asking": "Buscando una pista…",
  "hint.failed": "No llegó la pista. Prueba en un momento.",
  "hint.best": "Pista: juega {card}",
  "hint.legend": "Cada cifra es tu probabilidad de ganar.",
  "hint.chance": "{card}, probabilidad de ganar {chance}",
  "retry.prompt": "Busca algo mejor que {card}.",
  "retry.best": "¡Esa es! {chance} de ganar, en vez de {before}.",
  "retry.better": "Mejor ({chance}), pero no es la mejor carta.",
  "retry.no_better": "No mejora: {chance} frente a {before}.",
  "retry.same": "Es la carta que jugaste antes.",
  "last.led": "Salida",
  "last.answered": "Respuesta",
  "last.took.you": "Ganaste la baza",
  "last.took.ai": "BriscolAI ganó la baza",

  // What a screen reader hears
  "say.deal": "La carta vista es {card}. Tu mano: {hand}.",
  "say.plays.you": "Juegas {card}.",
  "say.plays.ai": "BriscolAI juega {card}.",
  "say.draws": "Robas {card}.",
  "say.score": "Tú {you}, BriscolAI {ai}.",

  // The end of a game
  "end.win": "Has ganado",
  "end.loss": "Gana BriscolAI",
  "end.draw": "Empate",
  "end.opened": "Partida guardada",
  "end.retry": "Segundo intento",
  "end.match": "Encuentro {win}–{loss}, se gana a {target}",
  "end.match.win": "Ganas el encuentro {win}–{loss}",
  "end.match.loss": "BriscolAI gana el encuentro {loss}–{win}",
  "report.sending": "Enviando el resultado…",
  "report.sent": "Resultado enviado.",
  "report.failed": "No se pudo enviar el resultado.",
  "unrated.level": "Resultado no enviado: solo cuenta el nivel Campeón.",
  "unrated.hint": "Resultado no enviado: pediste una pista.",
  "unrated.known": "Resultado no enviado: el reparto era conocido.",
  "unrated.retry": "Un segundo intento no envía resultado.",
  "link.copied": "Enlace copiado",
  "link.manual": "Copia este enlace",
  "leave.title": "¿Dejar esta partida?",
  "leave.body": "No ha terminado, y se perderá.",
  "leave.confirm": "Dejar la partida",
  "leave.stay": "Seguir jugando",

  // Settings
  "setting.level": "Nivel",
  "setting.level.beginner": "Principiante",
  "setting.level.club": "Club",
  "setting.level.expert": "Experto",
  "setting.level.champion": "Campeón",
  "level.beginner": "Falla a menudo, como quien acaba de aprender.",
  "level.club": "Juega bien, pero falla de vez en cuando.",
  "level.expert": "La red neuronal sola, sin fallos añadidos.",
  "level.champion": "Al máximo: lee tu juego y calcula lo que viene.",
  "setting.match": "Encuentro",
  "setting.match.1": "Una partida",
  "setting.match.2": "A 2 victorias",
  "setting.match.3": "A 3 victorias",
  "setting.pace": "Ritmo",
  "setting.pace.slow": "Lento",
  "setting.pace.normal": "Normal",
  "setting.pace.fast": "Rápido",
  "setting.score": "Puntos durante la partida",
  "setting.score.show": "A la vista",
  "setting.score.hide": "Ocultos",
  "setting.lang": "Idioma",
  "setting.lang.en": "English",
  "setting.lang.it": "Italiano",
  "setting.lang.es": "Español",
  "menu.note":
    "Los ajustes van en la dirección: guárdala en marcadores para conservarlos. Una partida guardada antes de " +
    "acabar no envía el resultado, porque el archivo muestra el mazo.",

  // Files and links
  "error.file": "No se puede abrir el archivo",
  "error.link": "No se puede abrir el enlace",
  "error.too_large": "Ocupa más de 64 KB, y ninguna partida es tan larga.",
  "error.empty": "Está vacío.",
  "error.unreadable": "El navegador no pudo leerlo.",
  "error.cut_off": "Está cortado antes del final.",
  "error.not_record": "No contiene una partida de Brisca.",
  "error.newer": "Tiene un formato más nuevo que los que lee esta página.",
  "error.rules": "Usa unas reglas distintas de las de esta página.",
  "error.seat": "El campo player_seat debe ser 0 o 1.",
  "error.spelling": "«{text}» no está en la notación simple que lee la página, como Ad, 3c o Nb.",
  "error.spelling.offer":
    "El servidor también lee los nombres de las cartas: si pides el análisis, se le envía la partida y se abre.",
  "error.deal_size": "Un reparto tiene 40 cartas, y este tiene {count}.",
  "error.twice": "El reparto contiene dos veces {card}.",
  "error.too_many_moves": "Una partida tiene 40 jugadas, y esta tiene {count}.",
  "error.not_in_hand": "En la baza {trick}, alguien juega {card} sin tener esa carta en la mano.",
  "error.link_damaged": "Está cortado o dañado. Pide que te lo reenvíen.",
  "error.link_newer": "Lo creó una versión más nueva de esta página.",
  "error.review": "No llegó el análisis",
  "error.review.later": "El servidor está ocupado o no responde. La partida está a salvo: prueba en un momento.",
  "error.review.off": "Este servidor no hace análisis.",
  "error.review.refused": "El servidor no pudo leer la partida. Dice, en inglés: {detail}",

  // Help. A line break starts a new paragraph, or a new item of a list.
  "help.deck.title": "La baraja",
  "help.deck":
    "Cuarenta cartas en cuatro palos. Cada palo tiene el as, los números del dos al siete y tres figuras: la sota " +
    "(10), el caballo (11) y el rey (12). Cada cual tiene tres cartas en la mano.",
  "help.points.title": "Puntos y orden de las cartas",
  "help.points":
    "Este es un palo de la carta más fuerte a la más débil, con sus puntos. Ojo con el tres: solo le gana el as. " +
    "La baraja suma 120 puntos.",
  "help.trump.title": "El triunfo",
  "help.trump":
    "Tras el reparto, una carta queda boca arriba bajo el mazo. Su palo es el triunfo, o la vida, y gana a todos " +
    "los demás palos.",
  "help.trick.title": "Quién gana la baza",
  "help.trick":
    "Uno sale y el otro responde con cualquier carta: no hay obligación de asistir. Quien responde gana si juega " +
    "una carta más fuerte del mismo palo, o un triunfo sobre otro palo. Si no, gana quien salió. El ganador se " +
    "queda los puntos de las dos cartas.",
  "help.draw.title": "El robo",
  "help.draw":
    "Tras cada baza, cada cual roba una carta. Quien la ganó roba primero y sale. La carta vista se roba la " +
    "última, así que es para quien pierde la baza 17.",
  "help.end.title": "El final",
  "help.end":
    "Las tres últimas bazas se juegan sin robar. Gana quien suma 61 puntos o más; 60 cada uno es empate. La " +
    "primera salida se alterna de una partida a otra.",
  "help.keys.title": "Controles",
  "help.keys":
    "Toca una carta o haz clic en ella para jugarla. Con el teclado, 1, 2 y 3 juegan una carta; o elige con las " +
    "flechas y pulsa Intro. En el análisis, las flechas recorren las bazas.",
  "help.ai.title": "Cómo juega BriscolAI",
  "help.ai":
    "BriscolAI es una red neuronal que aprendió solo jugando contra sí misma. Nunca ve tu mano ni el mazo.\n" +
    "El Campeón deduce tu mano probable por las cartas jugadas, y calcula las jugadas siguientes. El Experto es " +
    "la red sola. Club y Principiante son la red con despistes como los de una persona.\n" +
    "Agotado el mazo, quien cuenta las cartas conoce las dos manos. Desde ahí, todos los niveles juegan las tres " +
    "últimas bazas de forma exacta, aquí en tu navegador.",
  "help.sent.title": "Qué se envía, exactamente",
  "help.sent":
    "Tu navegador baraja y reparte. Para cada jugada de BriscolAI envía la mano de BriscolAI, la carta vista, las " +
    "cartas jugadas y el nivel: nunca tu mano ni el mazo. Puedes comprobarlo en el panel de red del navegador.\n" +
    "Al acabar una partida envía cinco cosas, una sola vez: tus puntos, los de BriscolAI, quién salió en la " +
    "primera baza, si se usó Ver mano en algún momento, y un número aleatorio creado al cargar esta pestaña. El " +
    "servidor los guarda con el día y el rival que estaba en uso.\n" +
    "Solo las partidas contra el Campeón con un reparto nuevo envían resultado. Con una pista, un segundo intento " +
    "o un reparto conocido no se envía.\n" +
    "Pista envía tu mano, la carta vista y las cartas jugadas. La partida entera va al servidor solo cuando pides " +
    "el análisis. Ni una ni otra se guardan ni se registran nunca.\n" +
    "No se guarda nada en tu navegador, y no se carga nada de otros sitios. Un enlace copiado lleva las cartas " +
    "tras el #, una parte que los navegadores no envían.",

  // The record against people
  "record.title": "BriscolAI contra personas",
  "record.link": "Historial de BriscolAI",
  "record.play": "Jugar una partida",
  "record.loading": "Cargando…",
  "record.failed": "No se pudo cargar el historial. Prueba en un momento.",
  "record.empty": "Todavía no se ha registrado ninguna partida.",
  "record.only_shown": "Todavía no se ha registrado ninguna partida sin Ver mano.",
  "record.headline": "Puntuación de BriscolAI",
  "record.range": "Intervalo del 95 %: de {low} a {high}",
  "record.details": "En detalle",
  "record.games": "Partidas",
  "record.wins": "Ganadas",
  "record.draws": "Empatadas",
  "record.losses": "Perdidas",
  "record.tabs": "Pestañas",
  "record.score": "Puntuación",
  "record.interval": "Intervalo del 95 %",
  "record.all": "Sin Ver mano",
  "record.leader.player": "Salió la persona",
  "record.leader.ai": "Salió BriscolAI",
  "record.opponent": "Rival {name}",
  "record.show_hand": "Con Ver mano, contadas aparte",
  "record.notes":
    "Las victorias y derrotas son de BriscolAI, en el nivel Campeón y con repartos nuevos. En la puntuación, una " +
    "victoria vale 1 y un empate, medio.\n" +
    "Los resultados los declaran los navegadores de quienes juegan, y no se pueden verificar. Faltan las partidas " +
    "abandonadas.\n" +
    "El intervalo trata las partidas de una pestaña como un solo grupo, para que una sola pestaña no haga parecer " +
    "segura la puntuación.",
};
