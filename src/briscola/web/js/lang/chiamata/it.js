/** Chiamata, in Italian. */

/** @type {typeof import("./en.js").en} */
export const it = {
  // A series
  "five.intro":
    "In cinque, con otto carte a testa. Chi vince l’asta chiama una carta, e chi ce l’ha è il suo socio segreto.",
  "five.with_friends": "Giochi con quattro bot. Per invitare qualcuno, scegli Gioca con gli amici nel menù.",
  "setting.series": "Serie",
  "setting.series.5": "5 partite",
  "setting.series.10": "10 partite",
  "five.series.start": "Dai le carte",
  "five.series.restart": "Comincia una nuova serie",
  "five.series.resume": "Continua · {progress}",
  "five.series.new": "Nuova serie",
  "five.series.you": "Vinci la serie",
  "five.series.other": "{name} vince la serie",
  "five.series.shared": "A pari merito: {names}",
  "five.progress": "Partita {number} di {games}",
  "five.scores": "Punteggi",
  "five.game_points": "Punti partita",
  "five.this_game": "Partita",
  "five.total": "Totale",
  "five.seats": "Intorno al tavolo",

  // The auction
  "five.auction": "Asta",
  "five.no_bid": "Nessuno ha ancora chiamato",
  "five.standing": "Ultima chiamata: {bid} ({name})",
  "five.bid.points": "il due a {points}",
  "five.pass": "Passo",
  "five.passed": "Passa",
  "five.more": "Più punti…",
  "five.points.title": "Il due, a più punti",
  "five.points.line": "Chiamerai un due, e con il socio dovrai fare questi punti. Da 71 la posta sale.",
  "five.status.bid": "Chiama o passa",
  "five.status.call": "Scegli la carta",
  "five.status.bidding": "Parla {name}",
  "five.status.calling": "{name} sceglie la carta",
  "five.note.bid": "Di’ quale carta chiameresti, senza il seme. Vince chi scende di più.",
  "five.note.call": "Il suo seme è briscola, e chi ce l’ha è il tuo socio.",
  "five.call.own": "In mano",
  "five.pass.you": "Passi.",
  "five.pass.other": "{name} passa.",
  "five.bid.you": "Chiami {what}.",
  "five.bid.other": "{name} chiama {what}.",
  "five.call.you": "Chiami {what}.",
  "five.call.other": "{name} chiama {what}.",
  "five.do.pass": "passa",
  "five.do.bid": "chiama {what}",
  "five.do.call": "chiama {what}",
  "five.do.card": "gioca {what}",

  // The play
  "five.called": "Chiamata: {card}",
  "five.needs": "Chi chiama deve fare {target} punti",
  "five.race": "Chiamante {points} su {target} · difesa {others}",
  "five.stake": "I punti partita valgono ×{stake}",
  "five.role.caller": "Chiamante",
  "five.role.alone": "Da solo",
  "five.role.partner": "Socio",
  "five.role.defender": "Difesa",
  "five.you.caller": "Chi ha la carta chiamata gioca con te.",
  "five.you.alone": "Ti sei chiamato in mano: giochi da solo, e nessuno lo sa.",
  "five.you.partner": "Hai la carta chiamata: sei il socio segreto.",
  "five.you.defender": "Sei in difesa. Uno degli altri può essere il socio segreto.",
  "five.is.partner.you": "Il socio sei tu",
  "five.is.partner.other": "Il socio è {name}",
  "five.is.alone.you": "Giochi da solo",
  "five.is.alone.other": "{name} gioca da solo",
  "five.against": "contro",
  "five.hint": "Consiglio: {move}",
  "five.hint.points": "I punti partita che puoi aspettarti.",
  "five.hint.chance": "Probabilità che vinca la tua squadra.",
  "five.hint.suspect": "Probabilità di vincere. Sospetto: {name}, {chance}.",
  "five.worth": "Punti partita attesi: {worth}",

  // The end of a game
  "five.end.lost": "Hai perso",
  "five.end.callers": "Vince il chiamante",
  "five.end.defenders": "Vince la difesa",
  "five.end.passed": "Passano tutti",
  "five.end.passed.line": "Si va a monte, e nessuno segna.",
  "five.end.made": "Chiamata riuscita: {points} punti, ne servivano {target}.",
  "five.end.sweep": "Cappotto!",
  "five.end.failed": "Chiamata fallita: {points} punti, ne servivano {target}.",

  // The review
  "five.review.yours": "Come hai giocato",
  "five.review.clean": "Nessuno sbaglio, né all’asta né con le carte.",
  "five.review.slips": "Punti partita persi con gli sbagli: {loss}.",
  "five.review.better": "Il consiglio: {move}.",
  "five.review.trick": "Presa {trick}",
  "five.review.suspects": "Chi era il socio?",
  "five.review.suspects.line": "Di chi avrebbe sospettato BriscolAI, dopo l’asta e dopo ogni presa.",
  "five.review.viewer": "Punto di vista",
  "five.review.your_seat": "Il tuo",
  "five.review.call": "Asta",
  "five.review.giveaway": "Alla presa {trick}, {card} ha tradito il socio. Sospetto prima: {before}; dopo: {after}.",
  "five.review.hidden":
    "Il socio è rimasto nascosto fino alla presa {trick}, quando ha calato {card}. Sospetto fino ad allora: {before}.",
  "five.review.auction_told": "È bastata l’asta a tradire il socio.",
  "five.review.all": "Tutte le mosse",
  "five.review.method":
    "Ogni mossa è giudicata su ciò che quel giocatore poteva vedere, in base ai punti partita che costa in media. " +
    "Un’imprecisione ne costa almeno 0,08, un errore 0,2 e un errore grave 0,4.",

  // Help
  "five.help.idea.title": "La briscola in cinque",
  "five.help.idea":
    "Le carte, i punti e le prese sono quelli della briscola in due. Ma si danno tutte le quaranta carte, otto a " +
    "testa: non c’è mazzo, né carta scoperta.\n" +
    "Un’asta decide chi chiama una carta. Il suo seme è briscola, e chi ce l’ha è il socio del chiamante. A loro due " +
    "servono 61 punti su 120, e gli altri tre cercano di impedirlo. Finché la carta chiamata non cade, solo il socio " +
    "conosce le squadre.",
  "five.help.auction.title": "L’asta",
  "five.help.auction":
    "Al tuo turno passi, e allora esci dall’asta, oppure dici quale carta chiameresti, senza il seme. Ogni chiamata " +
    "deve essere una carta più bassa della precedente, nell’ordine qui sotto, e puoi saltarne quante vuoi.\n" +
    "Arrivati al due, si sale con i punti: 62, 63 e così via fino a 120. L’ultimo rimasto è il chiamante. Se passano " +
    "tutti, si va a monte.",
  "five.help.call.title": "La chiamata",
  "five.help.call":
    "Il chiamante sceglie il seme. Se hai l’asso, il tre e altre due carte dello stesso seme, chiama il re di quel " +
    "seme: diventa briscola, e la tua squadra ha le tre più alte.\n" +
    "Se ti chiami in mano, cioè chiami una carta che hai, giochi da solo contro quattro.",
  "five.help.play.title": "Le otto prese",
  "five.help.play":
    "Apre chi ha parlato per primo. Gioca la carta che vuoi: prende la briscola più alta, o altrimenti la carta più " +
    "alta del seme di apertura. Non si pesca.\n" +
    "La carta chiamata è mostrata sopra il tavolo, e i punti di ciascuno accanto al nome. L’oro segna la tua squadra e " +
    "il rosso l’altra, per quanto puoi saperne.",
  "five.help.score.title": "I punti partita",
  "five.help.score":
    "Se la chiamata riesce, il chiamante segna +2, il socio +1 e ogni difensore −1. Se fallisce, i segni si " +
    "invertono. Chi gioca da solo vince o perde 4.\n" +
    "Una chiamata da 71 in su li raddoppia, da 81 li triplica, e così via. Il cappotto, cioè tutti i 120 punti, li " +
    "raddoppia ancora. Vince la serie chi ne ha di più dopo cinque o dieci partite. Ogni tavolo ha le sue regole, e " +
    "queste sono le nostre.",
  "five.help.tips.title": "Per cominciare",
  "five.help.tips":
    "Chiama se hai almeno quattro carte di un seme, con l’asso o il tre. Altrimenti passa.\n" +
    "Guarda chi carica sulle prese del chiamante: probabilmente è il socio. Se il socio sei tu, tieni la carta " +
    "chiamata finché non prende qualcosa, e lascia che la difesa ti dia i carichi per sbaglio.",
  "five.help.keys.title": "Comandi",
  "five.help.keys":
    "Tocca una chiamata o una carta. Con la tastiera, scegli con le frecce e premi Invio. P passa, e i tasti da 1 a 8 " +
    "giocano una carta. Contro i bot, Consiglio aiuta nell’asta, nella scelta del seme e con le carte.",
  "five.help.sent.title": "Che cosa resta e che cosa viene inviato",
  "five.help.sent":
    "Contro i bot, le carte le dà il tuo browser. Per ogni mossa di un bot invia solo le carte di quel posto e le " +
    "mosse fatte, quindi un bot non sa del socio più di quanto ne sapresti tu. Consiglio invia le tue carte, e " +
    "Analisi tutta la partita. Nessun risultato viene inviato, e la serie resta nella cronologia di questa scheda.",
};
