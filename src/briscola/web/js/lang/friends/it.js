/** Friends' tables in Italian. */

export const it = {
  // Making a table, and coming to one
  "friends.name": "Il tuo nome (facoltativo)",
  "friends.make": "Crea il tavolo",
  "friends.keeps":
    "Non serve un account. Il server conserva i nomi e le partite del tavolo, e li cancella un giorno dopo " +
    "l’ultima giocata.",
  "friends.connecting": "Mi collego al tavolo…",
  "friends.rules.two": "In due",
  "friends.rules.pairs": "A coppie",
  "friends.rules.exchange": "Con il cambio",
  "friends.rules.match": "A {target} vittorie",
  "friends.wait.two.title": "Invita un amico",
  "friends.wait.two": "Manda il link, o fagli inquadrare il codice. Si comincia appena si siede.",
  "friends.wait.pairs.title": "Invita gli amici",
  "friends.wait.pairs": "Si comincia quando siete in quattro. BriscolAI può prendere i posti liberi.",
  "friends.link": "Il link del tavolo",
  "friends.link.short": "Link al tavolo",
  "friends.link.again": "Chi ha questo link può sedersi a un posto libero.",
  "friends.qr": "Il link come codice QR",
  "friends.copy": "Copia il link",
  "friends.share": "Condividi",
  "friends.local":
    "Questo link funziona solo su questo dispositivo. Per gli altri, apri il gioco dall’indirizzo di rete del " +
    "computer.",
  "friends.join.title": "C’è un posto per te",
  "friends.join.with": "Gioca con {names}",
  "friends.join.pairs": "Scegli un posto. L’altro posto della coppia è del tuo compagno.",
  "friends.sit": "Siediti e gioca",
  "friends.sit_here": "Siediti qui",
  "friends.move_here": "Spostati qui",
  "friends.pair": "Coppia {number}",
  "friends.start": "Comincia con BriscolAI",
  "friends.unnamed": "Amico {number}",
  "friends.full.title": "Il tavolo è al completo",
  "friends.full": "Tutti i posti sono occupati.",
  "friends.gone.title": "Qui non c’è un tavolo",
  "friends.another": "Crea un nuovo tavolo",

  // At the table
  "friends.title": "Briscola · con gli amici",
  "friends.title.turn": "● Tocca a te · Briscola",
  "friends.sound": "Suono quando tocca a te",
  "friends.sound.on": "Acceso",
  "friends.sound.off": "Spento",
  "friends.notices": "Avvisi dal tavolo",
  "friends.react": "Reagisci",
  "friends.react.title": "Di’ al tavolo",
  "friends.says": "{name}: «{words}»",
  "friends.reaction.hello": "Ciao!",
  "friends.reaction.well_played": "Bella giocata!",
  "friends.reaction.lucky": "Che fortuna!",
  "friends.reaction.oops": "Ops!",
  "friends.reaction.thanks": "Grazie!",
  "friends.reaction.good_game": "Bella partita!",
  "friends.rematch": "Rivincita",
  "friends.ready": "Pronti per la prossima: {names}",
  "friends.waiting": "In attesa…",
  "friends.waiting_for": "Si aspetta {names}",
  "friends.seal.whole": "✓ Verificato: il mazzo era fissato prima della tua prima carta.",
  "friends.seal.late": "✓ Verificato: il mazzo non è cambiato da quando questa scheda è entrata in partita.",
  "friends.seal.unseen": "Il mazzo non è stato verificato: questa scheda è arrivata dopo l’ultima carta.",
  "friends.seal.broken":
    "Attenzione: queste non sono le carte a cui il server si era impegnato. Non fidarti di questa partita.",

  // Away, back, and leaving
  "friends.note.away": "Assente",
  "friends.note.stand_in": "Gioca BriscolAI",
  "friends.away.wait": "{name} è assente. Dopo un minuto può subentrare BriscolAI.",
  "friends.away.long": "{name} è assente. BriscolAI può giocare finché non torna.",
  "friends.stand_in": "Fai giocare BriscolAI",
  "friends.leave.title": "Lasciare il tavolo?",
  "friends.leave.waiting": "Il tuo posto resterà libero per qualcun altro.",
  "friends.leave.playing": "BriscolAI giocherà al posto tuo. Per tornare, riapri il link del tavolo.",
  "friends.leave.confirm": "Lascia il tavolo",

  // Refusals, by the server's code
  "friends.error.no_table":
    "Il link è incompleto, oppure il tavolo è stato cancellato un giorno dopo l’ultima giocata.",
  "friends.error.full": "Qualcuno ha appena preso l’ultimo posto.",
  "friends.error.seat_taken": "Qualcuno ha appena preso quel posto.",
  "friends.error.bad_name": "Un nome può avere fino a 20 caratteri, tutti visibili.",
  "friends.error.wrong_key": "Questa scheda non ha più un posto qui.",
  "friends.error.not_away": "Quel giocatore è tornato al tavolo.",
  "friends.error.too_soon": "Aspetta un attimo prima di reagire ancora.",
  "friends.error.worn_out": "A questo tavolo si è giocato troppo a lungo. Creane uno nuovo.",
  "friends.error.too_many_tables": "Il server non ha spazio per un altro tavolo. Riprova più tardi.",
  "friends.error.off": "Questo server non offre tavoli tra amici.",
  "friends.error.busy": "Il server è occupato. Riprova tra poco.",
  "friends.error.down": "Il server non risponde. Riprova tra poco.",
  "friends.error.other": "Il tavolo è andato avanti, quindi non è stato possibile.",

  // Help. A line break starts a new paragraph.
  "friends.help.title": "Al tavolo con gli amici",
  "friends.help":
    "Qui è il server a mescolare e dare le carte, e a ogni posto manda solo le sue. Non ci sono consigli né chat, " +
    "e queste partite non contano mai nei risultati di BriscolAI. Ciò che si dice più sotto sul browser che dà le " +
    "carte vale solo per le partite contro BriscolAI.\n" +
    "Il posto appartiene a questa scheda, e resta tuo se ricarichi o perdi la connessione. La sua chiave sta " +
    "nella cronologia della scheda e non nell’indirizzo, che quindi puoi mandare senza rischi.\n" +
    "Il server conserva le regole del tavolo, i nomi dati, le smazzate, le giocate e le reazioni, " +
    "le sostituzioni con BriscolAI, l’ora dell’ultimo contatto di ogni posto e un hash di ogni chiave. " +
    "Non salva indirizzi di rete, e cancella il tavolo un giorno dopo l’ultima giocata. Chiunque abbia il link " +
    "può vedere i nomi.\n" +
    "Prima della prima carta il server manda un’impronta dell’intero mazzo (SHA-256). Dopo l’ultima mostra il " +
    "mazzo, e questa pagina verifica che corrispondano. Ciò prova che nessuna carta è stata cambiata durante la " +
    "partita. Non prova che il mazzo sia stato mescolato onestamente, né che chi gestisce il server non abbia " +
    "guardato. Anche la verifica viene da quel server.",
};
