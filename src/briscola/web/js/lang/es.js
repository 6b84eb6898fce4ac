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
  "card.the.N": "el {card}",
  "card.back": "Carta boca abajo",
  "card.trump": "{card}, triunfo",
  "card.none": "Sin carta",

  // The table
  you: "Tú",
  "seat.you": "Sur",
  "seat.right": "Este",
  "seat.top": "Norte",
  "seat.left": "Oeste",
  "seat.bottom-right": "Sureste",
  "seat.top-right": "Noreste",
  "seat.top-left": "Noroeste",
  "seat.bottom-left": "Suroeste",
  "seat.player": "Jugador",
  "seat.partner": "Tu pareja",
  "seat.opponent": "Rival",
  "plate.retry": "2.º intento",
  "side.ours": "Nosotros",
  "side.theirs": "Ellos",
  points: "{points} puntos",
  "score.hidden": "Puntos ocultos",
  "hand.you": "Tu mano",
  "hand.other": "Mano de {name}",
  "table.trick": "La baza",
  "deck.count": "Cartas por robar: {count}",
  "deck.line": "Triunfo: {suit}",
  "deck.empty": "Mazo agotado",
  "deck.exact": "Mazo agotado\u00a0· final exacto",
  "deck.trumps": "Pintan {suit}",
  "tally.title": "Esta pestaña",
  "tally.short": "{win} G · {draw} E · {loss} P",
  "tally.long": "En esta pestaña: ganadas {win}, empatadas {draw}, perdidas {loss}",
  "match.wins": "Partidas ganadas en este encuentro: {count} de {target}",
  "action.new": "Nueva partida",
  "action.next": "Siguiente partida",
  "action.new_match": "Nuevo encuentro",
  "action.home": "Jugar con BriscolAI",
  "action.friends": "Jugar con amigos",
  "action.real": "Una partida real",
  "action.learn": "Aprende",
  "action.exchange": "Cambiar",
  "action.help": "Cómo se juega",
  "action.menu": "Menú",
  "action.settings": "Ajustes",
  "action.hint": "Pista",
  "action.last": "Última baza",
  "action.show": "Ver mano",
  "action.review": "Análisis",
  "action.review_match": "Análisis del encuentro",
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
  "action.real_game": "Volver al primer intento",
  "action.try_now": "Probar ya",
  "action.send_now": "Enviar ya",
  "branch.label": "Qué partida",
  "branch.real": "Primer intento",
  "status.starting": "BriscolAI se está preparando…",
  "status.dealing": "Repartiendo…",
  "status.lead": "Sales tú",
  "status.answer": "Te toca",
  "status.thinking": "{name} está pensando…",
  "status.waiting": "Le toca a {name}",
  "status.exchange": "Cambio del triunfo",
  "takes.you": "La baza es tuya",
  "takes.other": "La baza es de {name}",
  "took.you": "Ganaste la baza",
  "took.other": "{name} ganó la baza",
  "winning.you": "Vas ganando la baza",
  "winning.other": "{name} va ganando la baza",
  "plays.you": "Juegas {card}.",
  "plays.other": "{name} juega {card}.",
  "exchanges.you": "Cambias {given} por {taken}.",
  "exchanges.other": "{name} cambia {given} por {taken}.",
  "drew_face_up.you": "Robaste tú la carta vista.",
  "drew_face_up.other": "{name} robó la carta vista.",
  "exchange.name": "el cambio",
  "exchange.label": "Cambiar {given} por {taken}",
  "exchange.ask.title": "¿Cambias o juegas?",
  "exchange.ask": "Puedes cambiar {given} por {taken}, y después jugar una carta.",
  "exchange.ask.play": "Jugar la carta",
  "note.first": "Elige una carta: no hace falta asistir al palo.",
  "note.lessons": "¿Primera vez? Aprende en cinco minutos",
  "note.known": "Reparto conocido: no se envía el resultado.",
  "note.outside": "Reparto conocido: no cuenta en el encuentro.",
  "note.exchange": "Puedes cambiar {given} por la carta vista.",
  "note.exchange.short": "Puedes cambiar.",
  "note.starting": "El primer arranque tarda hasta un minuto.",
  "note.starting.turn": "BriscolAI se está preparando: tarda hasta un minuto.",
  "note.last_draw": "Quien pierda esta baza roba la carta vista.",
  "note.last_draw.pairs": "Tras esta baza, el último en robar se lleva la carta vista.",
  "trouble.slow": "El servidor va lento",
  "trouble.down": "El servidor no responde",
  "trouble.busy": "El servidor está ocupado",
  "trouble.refused": "El servidor no juega esta modalidad",
  "trouble.other_rules": "Elige otra en el menú.",
  "trouble.waiting": "La partida está a salvo. Sigo esperando…",
  "trouble.retrying": "La partida está a salvo. Nuevo intento en {seconds} s.",
  "trouble.loading": "Las cartas no se han cargado. Nuevo intento en {seconds} s.",
  "hint.asking": "Buscando una pista…",
  "hint.failed": "No llegó la pista. Prueba de nuevo en un momento.",
  "hint.best": "Pista: juega {card}",
  "hint.exchange": "Pista: haz el cambio",
  "hint.any": "Pista: da igual qué carta juegues",
  "hint.legend": "Probabilidad de ganar; el empate vale la mitad.",
  "hint.chance": "{card}, probabilidad de ganar {chance}",
  "hint.draw": "Empate",
  "hint.certain_draw": "{card}, empate seguro",
  "retry.prompt": "Busca algo mejor que {move}.",
  "retry.best": "¡Esa es! Probabilidad de ganar: {chance}, frente a {before}.",
  "retry.better": "Mejor ({chance}), pero no es la mejor jugada.",
  "retry.no_better": "No mejora: {chance} frente a {before}.",
  "retry.same": "Es la misma jugada de antes.",
  "retry.draw": "empate",
  "last.led": "Salida",

  // What a screen reader hears
  "say.face_up": "La carta vista es {card}.",
  "say.hand": "Tu mano: {hand}.",
  "say.partner": "Tu pareja es {name}.",
  "say.partners_hand": "La mano de tu pareja: {hand}.",
  "say.draws": "Robas {card}.",

  // The end of a game
  "end.win.you": "Has ganado",
  "end.win.ours": "Gana tu equipo",
  "end.win.theirs": "Ganan los rivales",
  "end.win.one": "Gana {name}",
  "end.win.player": "Gana el jugador",
  "end.win.pair": "Ganan {name}",
  "end.draw": "Empate",
  "origin.deal": "Reparto conocido",
  "origin.file": "Partida guardada",
  "origin.link": "Partida compartida",
  "origin.retry": "Segundo intento",
  "end.match": "Encuentro {win}–{loss}: gana quien llegue a {target}",
  "end.match.title": "El encuentro ha terminado",
  "end.match.you": "Ganas el encuentro {score}",
  "end.match.ours": "Tu equipo gana el encuentro {score}",
  "end.match.theirs": "Los rivales ganan el encuentro {score}",
  "end.match.one": "{name} gana el encuentro {score}",
  "end.match.pair": "{name} ganan el encuentro {score}",
  "end.outside": "El encuentro sigue {win}–{loss}",
  "offer.easier": "¿Muy difícil? Prueba el nivel {level}",
  "offer.harder": "¿Estás en racha? Prueba el nivel {level}",
  "report.sending": "Enviando el resultado…",
  "report.sent": "Resultado enviado.",
  "report.waiting": "Aún sin enviar: el resultado saldrá cuando vuelva el servidor.",
  "report.refused": "El servidor rechazó el resultado.",
  "report.unsent": "Resultados por enviar: {count}",
  "unrated.rules": "Resultado no enviado: solo cuentan las partidas de dos, sin cambio.",
  "unrated.level": "Resultado no enviado: solo cuenta el nivel Campeón.",
  "unrated.hint": "Resultado no enviado: pediste una pista.",
  "unrated.known": "Resultado no enviado: el reparto era conocido.",
  "unrated.retry": "Un segundo intento no envía resultado.",
  "unrated.copy": "Resultado no enviado: esta partida también se jugó en otra pestaña.",
  "link.copied": "Enlace copiado",
  "link.manual": "Copia este enlace",
  "leave.game.title": "¿Dejar esta partida?",
  "leave.game.body": "No ha terminado, y no podrás retomarla.",
  "leave.game.confirm": "Dejar la partida",
  "leave.forfeit.title": "¿Abandonar esta partida?",
  "leave.forfeit.body": "Contará como derrota en el encuentro, que va {win}–{loss}.",
  "leave.forfeit.confirm": "Abandonar",
  "leave.match.title": "¿Terminar este encuentro?",
  "leave.match.body": "Va {win}–{loss}, y con este cambio no podrá continuar.",
  "leave.match.confirm": "Terminar",
  "leave.stay": "Seguir jugando",

  // The menu
  "game.briscola": "Briscola",
  "game.briscola.line": "Dos jugadores, a la italiana: sin cambio.",
  "game.brisca": "Brisca",
  "game.brisca.line": "Dos jugadores, con cambio de la carta vista.",
  "game.briscola-pairs": "Briscola por parejas",
  "game.briscola-pairs.line": "Tú y tu pareja contra dos, sin cambio.",
  "game.brisca-pairs": "Brisca por parejas",
  "game.brisca-pairs.line": "Por parejas, con cambio de la carta vista.",
  "game.chiamata": "Chiamata, brisca de cinco",
  "game.chiamata.line": "Cinco jugadores, una subasta y un socio secreto.",
  "menu.game": "Juego",
  "menu.others": "Otras formas de jugar",
  "menu.friends": "Abre una mesa y envía su enlace.",
  "menu.real": "Sigue una partida con cartas de verdad.",
  "menu.learn": "Lecciones, problemas y una chuleta para jugar.",
  "menu.open": "Una partida guardada o una planilla.",
  "menu.save": "Una partida guardada antes de acabar no envía el resultado, porque el archivo muestra el mazo.",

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
  "level.partner": "Tu pareja siempre juega bien.",
  "setting.match": "Encuentro",
  "setting.match.1": "Una partida",
  "setting.match.2": "A 2 victorias",
  "setting.match.3": "A 3 victorias",
  "setting.cards": "Baraja",
  "setting.cards.south": "Napolitana",
  "cards.south": "Como en Nápoles y Piacenza",
  "setting.cards.spanish": "Española",
  "cards.spanish": "La de siempre, con su pinta",
  "setting.cards.north": "Trevisana",
  "cards.north": "Larga y estrecha, como en el Véneto",
  "setting.cards.french": "Francesa",
  "cards.french": "Como en Milán y Génova. Índices grandes",
  "setting.cards.house": "De la casa",
  "cards.house": "La baraja de este sitio",
  "cards.loading": "Cargando la baraja…",
  "setting.sound": "Sonido",
  "setting.sound.on": "Sí",
  "setting.sound.off": "No",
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
  "settings.note": "Los ajustes van en la dirección: guárdala en marcadores para conservarlos.",

  // Files and links
  "error.file": "No se puede abrir el archivo",
  "error.link": "No se puede abrir el enlace",
  "error.entry": "No se pudo recuperar la partida",
  "error.entry.body":
    "Lo que guardaba esta pestaña está dañado, o es de una versión más nueva de la página. Empieza una partida " +
    "nueva.",
  "error.too_large": "Ocupa más de 64 KB, y ninguna partida es tan larga.",
  "error.empty": "Está vacío.",
  "error.unreadable": "El navegador no pudo leerlo.",
  "error.cut_off": "Está cortado antes del final.",
  "error.not_record": "No contiene una partida de Brisca.",
  "error.newer": "Tiene un formato más nuevo que los que lee esta página.",
  "error.rules": "Usa unas reglas distintas de las de esta página.",
  "error.seat": "El campo player_seat debe ser un entero de 0 a {count}.",
  "error.spelling": "«{text}» no está en la notación simple que lee la página, como Ad, 3c o Nb.",
  "error.spelling.offer":
    "El servidor también lee los nombres de las cartas: si pides el análisis, se le envía la partida y se abre.",
  "error.deal_size": "Un reparto tiene 40 cartas, y este tiene {count}.",
  "error.twice": "El reparto contiene dos veces {card}.",
  "error.too_many_moves": "En una partida se juegan 40 cartas, y aquí son {count}.",
  "error.not_in_hand": "En la baza {trick}, alguien juega {card} sin tener esa carta en la mano.",
  "error.exchange": "En la baza {trick}, alguien cambia {card} cuando las reglas no lo permiten.",
  "error.illegal": "La jugada {count}, “{text}”, no está permitida en ese momento de la partida.",
  "error.link_damaged": "Está cortado o dañado. Pide que te lo reenvíen.",
  "error.link_newer": "Lo creó una versión más nueva de esta página.",
  "error.review": "No llegó el análisis",
  "error.review.off": "Este servidor no hace análisis.",
  "error.feature": "No se pudo cargar: el servidor no responde. Prueba de nuevo en un momento, o recarga la página.",
  "error.server.later":
    "El servidor está ocupado o no responde. La partida está a salvo: prueba de nuevo en un momento.",
  "error.server.bad_input": "El servidor no pudo leer la partida.",
  "error.server.bad_card": "El servidor no pudo leer la partida: hay un nombre que no es una carta.",
  "error.server.illegal_move": "El servidor no pudo leer la partida: una de las jugadas es imposible.",
  "error.server.too_large": "Es demasiado grande para el servidor.",
  "error.server.detail": "El mensaje del servidor, en inglés",

  // Help. A line break starts a new paragraph, or a new item of a list.
  "help.aim.title": "El objetivo",
  "help.aim": "Ganar bazas con cartas de valor. La baraja suma 120 puntos, y gana quien hace 61 o más.",
  "help.deck.title": "La baraja",
  "help.deck":
    "Cuarenta cartas en cuatro palos. Cada palo tiene el as, los números del dos al siete y tres figuras: {courts}. Cada jugador tiene tres cartas en la mano.",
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
    "Uno sale, y los demás juegan por turno cualquier carta: no hay obligación de asistir. Gana la baza el " +
    "triunfo más fuerte; si no hay ninguno, la carta más fuerte del palo de salida. Quien gana se queda los " +
    "puntos de todas las cartas de la baza.",
  "help.draw.title": "El robo",
  "help.draw":
    "Tras cada baza, cada jugador roba una carta. Quien la ganó roba primero y sale. La carta vista es la última " +
    "en robarse: entre dos, es para quien pierde la baza 17.",
  "help.end.title": "El final",
  "help.end":
    "Las tres últimas bazas se juegan sin robar. Gana quien suma 61 puntos o más; 60 a 60 es empate. En cada " +
    "partida sale el jugador siguiente.",
  "help.pairs.title": "Cuatro, por parejas",
  "help.pairs":
    "Elige un juego por parejas en el menú. Tu pareja se sienta enfrente, y los puntos de los dos se suman. Se juega " +
    "en sentido antihorario, y hay diez bazas. La carta que va ganando lleva un borde: dorado si es de tu bando, " +
    "rojo si es de los rivales.\n" +
    "No hay señas. Agotado el mazo, los compañeros se enseñan las cartas.",
  "help.exchange.title": "El cambio",
  "help.exchange":
    "Elige Brisca en el menú. Si tu bando ya ha ganado una baza, en tu turno puedes llevarte la carta vista antes de " +
    "jugar. Da el siete de triunfo por un as, un tres o una figura, o el dos de triunfo por un cuatro, un cinco, " +
    "un seis o un siete.\n" +
    "Cuando puedes hacerlo, la carta vista se ilumina. No es obligatorio, y después juegas igualmente una carta. " +
    "Quien se la lleva la tiene boca arriba, porque todos la han visto. La regla varía de un sitio a otro: esta " +
    "es la nuestra.",
  "help.match.title": "Los encuentros",
  "help.match":
    "Gana el encuentro quien llega antes a dos victorias, o a tres. Un empate no cuenta para nadie, y quien " +
    "abandona una partida la pierde. Un reparto conocido o un segundo intento no cuentan, y el encuentro te " +
    "espera.",
  "help.keys.title": "Controles",
  "help.keys":
    "Toca una carta o haz clic en ella para jugarla, y en la carta vista para cambiarla. Con el teclado, 1, 2 y 3 " +
    "juegan una carta y X hace el cambio; o elige con las flechas y pulsa Intro. En el análisis, las flechas " +
    "recorren las bazas.",
  "help.ai.title": "Cómo juega BriscolAI",
  "help.ai":
    "BriscolAI es una red neuronal que aprendió únicamente jugando contra sí misma. Ve lo que vería una persona " +
    "en su sitio, y nunca el mazo.\n" +
    "El Campeón deduce las manos probables por las cartas jugadas, y calcula las jugadas siguientes. El Experto " +
    "es la red sola. Club y Principiante son la red con despistes como los de una persona. Por parejas, el nivel " +
    "es el de los rivales: tu pareja nunca baja de Experto.\n" +
    "Entre dos, agotado el mazo, quien cuenta las cartas conoce las dos manos. Desde ahí, todos los niveles " +
    "juegan las tres últimas bazas de forma exacta, aquí en tu navegador, salvo que el servidor tenga un rival " +
    "propio. Por parejas quedan cartas ocultas, así que el final sigue siendo una estimación.",
  "help.kept.title": "Qué guarda tu navegador",
  "help.kept":
    "Contra BriscolAI, en los problemas y en una partida real, la partida, el encuentro, los resultados por enviar " +
    "y tu progreso quedan en la entrada del historial de esta pestaña, mientras la pestaña exista. No hay cookies " +
    "ni almacenamiento web, y el número aleatorio de la pestaña nunca se guarda.\n" +
    "En una mesa con amigos, el navegador guarda la clave de tu asiento desde que te sientas, y no más tiempo que " +
    "la mesa.\n" +
    "La dirección lleva los ajustes y lo que alguien eligió compartir. Nunca lleva una mano en juego, un nombre ni " +
    "una clave.",
  "help.sent.title": "Qué se envía, exactamente",
  "help.sent":
    "Contra BriscolAI, tu navegador baraja y reparte. Para cada jugada de BriscolAI envía la mano de ese asiento, " +
    "la carta vista, las jugadas hechas, las reglas y el nivel: nunca el mazo. Tu mano solo va con las jugadas de " +
    "tu pareja en las tres últimas bazas, cuando los compañeros se enseñan las cartas. Puedes comprobarlo en el " +
    "panel de red del navegador.\n" +
    "Al acabar una partida envía cinco cosas: tus puntos, los de BriscolAI, quién salió en la primera baza, si se " +
    "usó Ver mano en algún momento, y un número aleatorio creado al cargar esta pestaña. El servidor las guarda " +
    "con el día y el rival que estaba en uso.\n" +
    "Si un resultado no se puede enviar, se reintenta mientras la pestaña siga abierta. Lleva un segundo número " +
    "aleatorio, para que nunca cuente dos veces. El servidor guarda ese número una semana, aparte del resultado.\n" +
    "Solo envían resultado las partidas de dos contra el Campeón, sin cambio y con un reparto nuevo. Con una " +
    "pista, un segundo intento o un reparto conocido no se envía.\n" +
    "Pista envía lo que tú ves: tu mano, la carta vista y las jugadas hechas. Una partida entera, o las de un " +
    "encuentro, van al servidor solo cuando pides el análisis o tus hábitos. Nada de eso se guarda ni se registra. Una planilla " +
    "que abras, o una partida real que analices, va al servidor del mismo modo, con sus nombres.\n" +
    "No se carga nada de otros sitios. Un enlace copiado lleva las cartas tras el #, una parte que los navegadores " +
    "no envían.\n" +
    "Todo esto vale para las partidas contra BriscolAI. En una mesa con amigos reparte el servidor, que guarda los " +
    "nombres y las partidas de la mesa hasta un día después de la última jugada. En la mesa, «Cómo se juega» explica el resto.",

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
  "record.version": "{name}, versión {version}",
  "record.show_hand": "Con Ver mano, contadas aparte",
  "record.notes":
    "Las victorias y derrotas son de BriscolAI, en el nivel Campeón y con repartos nuevos. En la puntuación, una " +
    "victoria vale 1 y un empate, medio.\n" +
    "Los resultados los declaran los navegadores de quienes juegan, y no se pueden verificar. Faltan las partidas " +
    "abandonadas.\n" +
    "El intervalo trata las partidas de una pestaña como un solo grupo, para que una sola pestaña no haga parecer " +
    "segura la puntuación.",
};
