/** Friends' tables in Italian. */

export const it = {
  // Making a table, and coming to one
  "friends.name": "Il tuo nome (facoltativo)",
  "friends.make": "Crea il tavolo",
  "friends.keeps":
    "Non serve un account. Il server conserva nomi e partite fino a un giorno dopo l’ultima giocata, e fino ad " +
    "allora questo browser conserva la chiave del tuo posto.",
  "friends.connecting": "Mi collego al tavolo…",
  "friends.rules.two": "In due",
  "friends.rules.pairs": "A coppie",
  "friends.rules.exchange": "Con il cambio",
  "friends.rules.match": "A {target} vittorie",
  "friends.wait.two.title": "Invita un amico",
  "friends.wait.two": "Manda il link, o fagli inquadrare il codice. Si comincia appena si siede.",
  "friends.wait.more.title": "Invita gli amici",
  "friends.wait.more": "Si comincia quando il tavolo è al completo. BriscolAI può prendere i posti liberi.",
  "friends.link": "Il link del tavolo",
  "friends.link.short": "Link al tavolo",
  "friends.link.again": "Con questo link ognuno torna al proprio posto, dal browser con cui si è seduto.",
  "friends.qr": "Il link come codice QR",
  "friends.copy": "Copia il link",
  "friends.share": "Condividi",
  "friends.local":
    "Questo link funziona solo su questo dispositivo. Per gli altri, apri il gioco dall’indirizzo di rete del " +
    "computer.",
  "friends.share_browser": "Aggiungi un giocatore su questo browser",
  "friends.join.title": "C’è un posto per te",
  "friends.join.with": "Gioca con {names}",
  "friends.join.choose": "Scegli un posto.",
  "friends.join.freed": "Si è liberato un posto. Se lo prendi, giochi dalla prossima partita.",
  "friends.sit": "Siediti e gioca",
  "friends.sit_here": "Siediti qui",
  "friends.move_here": "Spostati qui",
  "friends.pair": "Coppia {number}",
  "friends.start": "Comincia con BriscolAI",
  "friends.unnamed": "Amico {number}",
  "friends.who.title": "Chi gioca in questa scheda?",
  "friends.who": "Ognuno apre il link in una scheda tutta sua.",
  "friends.resume": "Continua come {name}",
  "friends.next.title": "Il posto è tuo",
  "friends.next": "Giochi dalla prossima partita, che comincerà qui da sola.",
  "friends.full.title": "Il tavolo è al completo",
  "friends.full":
    "Uno dei posti è tuo? Apri il link dal browser con cui avevi preso posto. Oppure chiedi agli altri di " +
    "liberarlo, e giocherai dalla prossima partita.",
  "friends.gone.title": "Qui non c’è un tavolo",
  "friends.another": "Crea un nuovo tavolo",

  // At the table
  "friends.title": "Briscola · con gli amici",
  "friends.title.turn": "● Tocca a te · Briscola",
  "friends.sound.blocked": "Tocca lo schermo per sentire quando è il tuo turno.",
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
  "friends.started": "È cominciata la partita successiva.",
  "friends.to_table": "Torna al tavolo",
  "friends.seal.whole": "✓ Verificato: il mazzo era fissato prima della tua prima carta.",
  "friends.seal.late": "✓ Verificato: il mazzo non è cambiato da quando questa scheda è entrata in partita.",
  "friends.seal.unseen": "Il mazzo non è stato verificato: questa scheda è arrivata dopo l’ultima carta.",
  "friends.seal.broken":
    "Attenzione: queste non sono le carte a cui il server si era impegnato. Non fidarti di questa partita.",

  // Away, back, and leaving
  "friends.note.away": "Assente",
  "friends.note.stand_in": "Sostituto",
  "friends.away.wait": "{name} è assente. Dopo un minuto può subentrare BriscolAI.",
  "friends.away.long": "{name} manca da un minuto.",
  "friends.idle": "{name} non gioca da un minuto.",
  "friends.idle.next": "{name} non risponde da un minuto.",
  "friends.stand_in": "Fai giocare BriscolAI",
  "friends.free": "Libera il posto",
  "friends.free.named": "Libera il posto di {name}",
  "friends.freed": "Il posto di {name} è libero. Chi apre il link può prenderlo, dalla prossima partita.",
  "friends.successor": "{name} gioca dalla prossima partita.",
  "friends.own.stand_in": "BriscolAI sta giocando al posto tuo.",
  "friends.own.freed": "Gli altri hanno liberato il tuo posto.",
  "friends.own.successor": "Qualcuno ha preso il tuo posto. Puoi finire questa partita.",
  "friends.back": "Eccomi",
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
  "friends.error.name_taken": "A questo tavolo c’è già quel nome. Aggiungi un’iniziale o il cognome.",
  "friends.error.wrong_key": "Il tuo posto è passato a un altro.",
  "friends.error.not_away": "Quel giocatore è tornato al tavolo.",
  "friends.error.too_soon": "Aspetta un attimo prima di reagire ancora.",
  "friends.error.too_many_changes": "Troppe richieste per una sola partita.",
  "friends.error.worn_out": "A questo tavolo si è giocato troppo a lungo. Creane uno nuovo.",
  "friends.error.too_many_tables": "Il server non ha spazio per un altro tavolo. Riprova più tardi.",
  "friends.error.unknown_game": "Questa pagina non conosce il gioco di questo tavolo.",
  "friends.error.off": "Questo server non offre tavoli tra amici.",
  "friends.error.busy": "Il server è occupato. Riprova tra poco.",
  "friends.error.down": "Il server non risponde. Riprova tra poco.",
  "friends.error.lost": "Il server non risponde. Riprovo…",
  "friends.error.other": "Il tavolo è andato avanti, quindi non è stato possibile.",

  // Help. A line break starts a new paragraph.
  "friends.help.title": "Al tavolo con gli amici",
  "friends.help":
    "Qui è il server a mescolare e dare le carte, e a ognuno manda solo le sue. Non ci sono consigli né chat, e " +
    "queste partite non contano mai nei risultati di BriscolAI. Ciò che si dice più sotto sul browser che dà le " +
    "carte e non salva nulla vale solo per le partite contro BriscolAI.\n" +
    "Da quando ti siedi, questo browser salva la chiave del tuo posto: così il link ti ci riporta da qualsiasi " +
    "scheda. La chiave vale finché esiste il tavolo, e la pagina la cancella alla tua prima visita successiva. Se " +
    "il browser non permette di salvarla, resta solo in questa scheda. Non è mai nell’indirizzo, che puoi " +
    "mandare senza rischi. Le carte che hai in mano non passano mai a un’altra chiave.\n" +
    "Il server conserva le regole del tavolo, i nomi dati, le smazzate, le giocate e le reazioni, le sostituzioni " +
    "e i posti liberati, l’ora dell’ultimo contatto di ogni posto e un hash di ogni chiave. Non salva indirizzi " +
    "di rete, e cancella il tavolo un giorno dopo l’ultima giocata. Chiunque abbia il link può vedere i nomi.\n" +
    "Prima della prima carta il server manda un’impronta dell’intero mazzo (SHA-256). Dopo l’ultima mostra il " +
    "mazzo, e questa pagina verifica che corrispondano. Ciò prova che nessuna carta è stata cambiata durante la " +
    "partita. Non prova che il mazzo sia stato mescolato onestamente: per questo ti fidi di chi gestisce il " +
    "server.",
};
