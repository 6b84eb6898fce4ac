/** Friends' tables in Spanish. */

export const es = {
  // Making a table, and coming to one
  "friends.name": "Tu nombre (opcional)",
  "friends.make": "Crear la mesa",
  "friends.keeps":
    "No hace falta una cuenta. El servidor guarda los nombres y las partidas hasta un día después de la última " +
    "jugada, y hasta entonces este navegador guarda la clave de tu sitio.",
  "friends.connecting": "Conectando con la mesa…",
  "friends.rules.two": "Dos jugadores",
  "friends.rules.pairs": "Por parejas",
  "friends.rules.exchange": "Con cambio",
  "friends.rules.match": "A {target} victorias",
  "friends.wait.two.title": "Invita a alguien",
  "friends.wait.two": "Envía el enlace, o deja que escanee el código. La partida empieza en cuanto se siente.",
  "friends.wait.more.title": "Invita a tus amigos",
  "friends.wait.more": "Se empieza cuando la mesa esté completa. BriscolAI puede ocupar los sitios libres.",
  "friends.link": "El enlace de la mesa",
  "friends.link.short": "Enlace",
  "friends.link.again": "Con este enlace cada cual vuelve a su sitio, desde el navegador con el que se sentó.",
  "friends.qr": "El enlace como código QR",
  "friends.copy": "Copiar enlace",
  "friends.share": "Compartir",
  "friends.local":
    "Este enlace solo funciona en este dispositivo. Para los demás, abre el juego con la dirección de red del " +
    "ordenador.",
  "friends.share_browser": "Sentar a otra persona en este navegador",
  "friends.join.title": "Hay un sitio para ti",
  "friends.join.with": "Juega con {names}",
  "friends.join.choose": "Elige un sitio.",
  "friends.join.freed": "Ha quedado un sitio libre. Si lo ocupas, juegas desde la próxima partida.",
  "friends.sit": "Sentarse y jugar",
  "friends.sit_here": "Sentarse aquí",
  "friends.move_here": "Cambiarse aquí",
  "friends.pair": "Equipo {number}",
  "friends.start": "Empezar con BriscolAI",
  "friends.unnamed": "Amigo {number}",
  "friends.who.title": "¿Quién juega en esta pestaña?",
  "friends.who": "Cada persona abre el enlace en su propia pestaña.",
  "friends.resume": "Seguir como {name}",
  "friends.next.title": "El sitio es tuyo",
  "friends.next": "Juegas desde la próxima partida, que empezará aquí sola.",
  "friends.full.title": "La mesa está completa",
  "friends.full":
    "¿Uno de los sitios es tuyo? Abre el enlace en el navegador con el que te sentaste. O pide a los demás que lo " +
    "liberen, y jugarás desde la próxima partida.",
  "friends.gone.title": "Aquí no hay ninguna mesa",
  "friends.another": "Crear otra mesa",

  // At the table
  "friends.title": "Brisca · con amigos",
  "friends.title.turn": "● Te toca · Brisca",
  "friends.sound.blocked": "Toca la pantalla para oír cuándo te toca.",
  "friends.notices": "Avisos de la mesa",
  "friends.react": "Reaccionar",
  "friends.react.title": "Di a la mesa",
  "friends.says": "{name}: «{words}»",
  "friends.reaction.hello": "¡Hola!",
  "friends.reaction.well_played": "¡Bien jugado!",
  "friends.reaction.lucky": "¡Qué suerte!",
  "friends.reaction.oops": "¡Uy!",
  "friends.reaction.thanks": "¡Gracias!",
  "friends.reaction.good_game": "¡Buena partida!",
  "friends.rematch": "Revancha",
  "friends.ready": "Listos para la siguiente: {names}",
  "friends.waiting": "Esperando…",
  "friends.waiting_for": "Esperando a {names}",
  "friends.started": "Ha empezado la siguiente partida.",
  "friends.to_table": "Volver a la mesa",
  "friends.seal.whole": "✓ Comprobado: el mazo estaba fijado antes de tu primera carta.",
  "friends.seal.late": "✓ Comprobado: el mazo no cambió desde que esta pestaña entró en la partida.",
  "friends.seal.unseen": "El mazo no se comprobó: esta pestaña llegó después de la última carta.",
  "friends.seal.broken":
    "Atención: estas no son las cartas a las que se comprometió el servidor. No te fíes de esta partida.",

  // Away, back, and leaving
  "friends.note.away": "Ausente",
  "friends.note.stand_in": "Suplente",
  "friends.away.wait": "{name} está ausente. Tras un minuto puede entrar BriscolAI.",
  "friends.away.long": "{name} lleva un minuto fuera.",
  "friends.idle": "{name} lleva un minuto sin jugar.",
  "friends.idle.next": "{name} lleva un minuto sin responder.",
  "friends.stand_in": "Que juegue BriscolAI",
  "friends.free": "Liberar el sitio",
  "friends.free.named": "Liberar el sitio de {name}",
  "friends.freed": "El sitio de {name} está libre. Quien abra el enlace puede ocuparlo desde la próxima partida.",
  "friends.successor": "{name} juega desde la próxima partida.",
  "friends.own.stand_in": "BriscolAI está jugando por ti.",
  "friends.own.freed": "Los demás han liberado tu sitio.",
  "friends.own.successor": "Alguien ha ocupado tu sitio. Puedes terminar esta partida.",
  "friends.back": "Ya estoy aquí",
  "friends.leave.title": "¿Dejar esta mesa?",
  "friends.leave.waiting": "Tu sitio quedará libre para otra persona.",
  "friends.leave.playing": "BriscolAI jugará por ti. Para volver, abre otra vez el enlace de la mesa.",
  "friends.leave.confirm": "Dejar la mesa",

  // Refusals, by the server's code
  "friends.error.no_table": "El enlace está incompleto, o la mesa se borró un día después de su última jugada.",
  "friends.error.full": "Alguien acaba de ocupar el último sitio.",
  "friends.error.seat_taken": "Alguien acaba de ocupar ese sitio.",
  "friends.error.bad_name": "Un nombre puede tener hasta 20 caracteres, todos visibles.",
  "friends.error.name_taken": "Ese nombre ya está en la mesa. Añade una inicial o el apellido.",
  "friends.error.wrong_key": "Tu sitio ha pasado a otra persona.",
  "friends.error.not_away": "Ese jugador ha vuelto a la mesa.",
  "friends.error.too_soon": "Espera un momento antes de volver a reaccionar.",
  "friends.error.too_many_changes": "Son demasiados cambios para una sola partida.",
  "friends.error.worn_out": "En esta mesa se ha jugado demasiado tiempo. Crea otra.",
  "friends.error.too_many_tables": "El servidor no tiene sitio para otra mesa. Inténtalo más tarde.",
  "friends.error.unknown_game": "Esta página no conoce el juego de esta mesa.",
  "friends.error.off": "Este servidor no ofrece mesas entre amigos.",
  "friends.error.busy": "El servidor está ocupado. Inténtalo en un momento.",
  "friends.error.down": "El servidor no responde. Inténtalo en un momento.",
  "friends.error.lost": "El servidor no responde. Reintentando…",
  "friends.error.other": "La mesa ha seguido adelante, así que no se ha podido.",

  // Help. A line break starts a new paragraph.
  "friends.help.title": "En una mesa con amigos",
  "friends.help":
    "Aquí baraja y reparte el servidor, que envía a cada cual solo sus cartas. No hay pistas ni chat, y estas " +
    "partidas nunca cuentan en los resultados de BriscolAI. Lo que se dice más abajo sobre el navegador que " +
    "reparte y no guarda nada vale solo para las partidas contra BriscolAI.\n" +
    "Desde que te sientas, este navegador guarda la clave de tu sitio, y así el enlace te devuelve a él desde " +
    "cualquier pestaña. La clave sirve mientras exista la mesa, y después la página la borra en tu siguiente " +
    "visita. Si el navegador no permite guardarla, solo la tiene esta pestaña. Nunca va en la dirección, que " +
    "puedes enviar sin riesgo. Las cartas que tienes en la mano nunca pasan a otra clave.\n" +
    "El servidor guarda las reglas de la mesa, los nombres dados, los repartos, las jugadas y las reacciones, las " +
    "suplencias y los sitios liberados, la hora del último contacto de cada sitio y un hash de cada clave. No " +
    "guarda direcciones de red, y borra la mesa un día después de su última jugada. Cualquiera que tenga el " +
    "enlace puede ver los nombres.\n" +
    "Antes de la primera carta, el servidor envía una huella de todo el mazo (SHA-256). Tras la última muestra el " +
    "mazo, y esta página comprueba que coinciden. Eso prueba que ninguna carta cambió durante la partida. No " +
    "prueba que se barajara con honradez: en eso confías en quien lleva el servidor.",
};
