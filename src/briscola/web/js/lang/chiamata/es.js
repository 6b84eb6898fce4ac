/** Chiamata, in Spanish. */

/** @type {typeof import("./en.js").en} */
export const es = {
  // A series
  "five.intro":
    "Cinco jugadores, con ocho cartas cada uno. Quien gana la subasta pide una carta, y quien la tiene es su socio secreto.",
  "five.with_friends": "Juegas con cuatro bots. Para invitar a alguien, elige Jugar con amigos en el menú.",
  "setting.series": "Serie",
  "setting.series.5": "5 partidas",
  "setting.series.10": "10 partidas",
  "five.series.start": "Repartir",
  "five.series.restart": "Empezar otra serie",
  "five.series.resume": "Seguir · {progress}",
  "five.series.new": "Nueva serie",
  "five.series.you": "Ganas la serie",
  "five.series.other": "{name} gana la serie",
  "five.series.shared": "Empate: {names}",
  "five.progress": "Partida {number} de {games}",
  "five.scores": "Marcador",
  "five.game_points": "Puntos de partida",
  "five.this_game": "Partida",
  "five.total": "Suma",
  "five.seats": "Alrededor de la mesa",

  // The auction
  "five.auction": "Subasta",
  "five.no_bid": "Nadie ha pujado aún",
  "five.standing": "Última puja: {bid} ({name})",
  "five.bid.points": "el dos a {points}",
  "five.pass": "Paso",
  "five.passed": "Pasa",
  "five.more": "Más puntos…",
  "five.points.title": "El dos, con más puntos",
  "five.points.line": "Pedirás un dos, y tu bando tendrá que hacer estos puntos. Desde 71, la apuesta sube.",
  "five.status.bid": "Puja o pasa",
  "five.status.call": "Pide una carta",
  "five.status.bidding": "Habla {name}",
  "five.status.calling": "{name} elige la carta",
  "five.note.bid": "Di qué carta pedirías, sin el palo. Gana quien pide la más baja.",
  "five.note.call": "Su palo es el triunfo, y quien la tiene es tu socio.",
  "five.call.own": "A solas",
  "five.pass.you": "Pasas.",
  "five.pass.other": "{name} pasa.",
  "five.bid.you": "Pujas con {what}.",
  "five.bid.other": "{name} puja con {what}.",
  "five.call.you": "Pides {what}.",
  "five.call.other": "{name} pide {what}.",
  "five.do.pass": "pasa",
  "five.do.bid": "puja con {what}",
  "five.do.call": "pide {what}",
  "five.do.card": "juega {what}",

  // The play
  "five.called": "Carta pedida: {card}",
  "five.needs": "Quien pide necesita {target} puntos",
  "five.race": "Ataque {points} de {target} · defensa {others}",
  "five.stake": "Los puntos de partida valen ×{stake}",
  "five.role.caller": "Pide",
  "five.role.alone": "A solas",
  "five.role.partner": "Socio",
  "five.role.defender": "Defensa",
  "five.you.caller": "Quien tiene la carta pedida va contigo.",
  "five.you.alone": "Tienes la carta pedida: juegas a solas, y nadie lo sabe.",
  "five.you.partner": "Tienes la carta pedida: eres el socio secreto.",
  "five.you.defender": "Defiendes. Uno de los otros puede ser el socio secreto.",
  "five.is.partner.you": "El socio eres tú",
  "five.is.partner.other": "El socio es {name}",
  "five.is.alone.you": "Juegas a solas",
  "five.is.alone.other": "{name} juega a solas",
  "five.against": "contra",
  "five.hint": "Pista: {move}",
  "five.hint.points": "Los puntos de partida que puedes esperar.",
  "five.hint.chance": "Probabilidad de que gane tu bando.",
  "five.hint.suspect": "Probabilidad de ganar. Sospechoso: {name}, {chance}.",
  "five.worth": "Puntos de partida esperados: {worth}",

  // The end of a game
  "five.end.lost": "Pierdes",
  "five.end.callers": "Gana quien pidió",
  "five.end.defenders": "Gana la defensa",
  "five.end.passed": "Pasan los cinco",
  "five.end.passed.line": "Nadie pidió carta, y nadie puntúa.",
  "five.end.made": "Puja cumplida: {points} puntos, y hacían falta {target}.",
  "five.end.sweep": "¡Capote!",
  "five.end.failed": "Puja fallida: {points} puntos, y hacían falta {target}.",

  // The review
  "five.review.yours": "Tu juego",
  "five.review.clean": "Ningún fallo, ni en la subasta ni con las cartas.",
  "five.review.slips": "Puntos de partida perdidos por fallos: {loss}.",
  "five.review.better": "El consejo: {move}.",
  "five.review.trick": "Baza {trick}",
  "five.review.suspects": "¿Quién era el socio?",
  "five.review.suspects.line": "De quién habría sospechado BriscolAI, tras la subasta y tras cada baza.",
  "five.review.viewer": "Visto desde",
  "five.review.your_seat": "Tu sitio",
  "five.review.call": "Inicio",
  "five.review.giveaway": "En la baza {trick}, {card} delató al socio: la sospecha subió del {before} al {after}.",
  "five.review.hidden":
    "El socio siguió oculto hasta que cayó {card}, en la baza {trick}. Hasta entonces, la sospecha era del {before}.",
  "five.review.auction_told": "La subasta bastó para delatar al socio.",
  "five.review.all": "Todas las jugadas",
  "five.review.method":
    "Cada jugada se juzga con lo que ese jugador podía ver, por los puntos de partida que cuesta de media. Una " +
    "imprecisión cuesta 0,08 o más, un error 0,2 y un error grave 0,4.",

  // Help
  "five.help.idea.title": "La brisca de cinco",
  "five.help.idea":
    "Las cartas, sus puntos y las bazas son los de la brisca de dos. Pero se reparten las cuarenta cartas, ocho a " +
    "cada uno: no hay mazo ni carta que pinte.\n" +
    "Una subasta decide quién pide una carta. Su palo es el triunfo, y quien la tiene es el socio de quien la pidió. " +
    "Los dos necesitan 61 de los 120 puntos, y los otros tres intentan impedirlo. Hasta que sale la carta pedida, " +
    "solo el socio conoce los bandos.",
  "five.help.auction.title": "La subasta",
  "five.help.auction":
    "En tu turno pasas, y ya no vuelves a pujar, o dices qué carta pedirías, sin el palo. Cada puja debe ser una " +
    "carta más baja que la anterior, en el orden de abajo, y puedes saltarte las que quieras.\n" +
    "Después del dos, se puja con puntos: 62, 63 y así hasta 120. El último que queda pide la carta. Si pasan los " +
    "cinco, nadie puntúa.",
  "five.help.call.title": "La carta pedida",
  "five.help.call":
    "Quien gana la subasta elige el palo. Si tienes el as, el tres y otras dos cartas de un palo, puja con el rey y " +
    "pide el de ese palo: será el triunfo, y tu bando tendrá los tres más altos.\n" +
    "Si pides una carta que tienes, juegas a solas contra cuatro.",
  "five.help.play.title": "Las ocho bazas",
  "five.help.play":
    "Sale quien habló primero. Juega la carta que quieras: gana el triunfo más alto o, si no lo hay, la carta más " +
    "alta del palo de salida. No se roba.\n" +
    "La carta pedida se ve sobre la mesa, y los puntos de cada uno junto a su nombre. El dorado marca tu bando y el " +
    "rojo el otro, hasta donde puedes saberlo.",
  "five.help.score.title": "Los puntos de partida",
  "five.help.score":
    "Si la puja se cumple, quien pidió se anota +2, el socio +1 y cada defensor −1. Si falla, los signos se " +
    "invierten. Quien juega a solas gana o pierde 4.\n" +
    "Una puja de 71 o más los duplica, una de 81 los triplica, y así sucesivamente. El capote, con los 120 puntos, " +
    "los duplica otra vez. Gana la serie quien suma más tras cinco o diez partidas. Cada casa tiene sus reglas, y " +
    "estas son las nuestras.",
  "five.help.tips.title": "Para empezar",
  "five.help.tips":
    "Puja si tienes cuatro o más cartas de un palo, con su as o su tres. Si no, pasa.\n" +
    "Fíjate en quién carga las bazas de quien pidió: seguramente es el socio. Si el socio eres tú, guarda la carta " +
    "pedida hasta que gane algo, y deja que la defensa te cargue por error.",
  "five.help.keys.title": "Controles",
  "five.help.keys":
    "Toca una puja o una carta. Con el teclado, elige con las flechas y pulsa Intro. La P pasa, y del 1 al 8 se juega " +
    "una carta. Contra los bots, Pista aconseja al pujar, al pedir y con las cartas.",
  "five.help.sent.title": "Qué se guarda y qué se envía",
  "five.help.sent":
    "Contra los bots, reparte tu navegador. Para cada jugada de un bot envía solo la mano de ese sitio y las jugadas " +
    "hechas, así que un bot no sabe del socio más de lo que sabrías tú. Pista envía tu mano, y Análisis la partida " +
    "entera. No se envía ningún resultado, y la serie queda en el historial de esta pestaña.",
};
