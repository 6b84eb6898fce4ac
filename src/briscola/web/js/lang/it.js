/** Italian. */

/** @type {typeof import("./en.js").en} */
export const it = {
  // Cards
  "game.name": "Briscola",
  "page.title": "Briscola · gioca contro BriscolAI",
  "suit.d": "denari",
  "suit.c": "coppe",
  "suit.s": "spade",
  "suit.b": "bastoni",
  "suit.table.d": "Denari",
  "suit.table.c": "Coppe",
  "suit.table.s": "Spade",
  "suit.table.b": "Bastoni",
  "rank.A": "asso",
  "rank.2": "due",
  "rank.3": "tre",
  "rank.4": "quattro",
  "rank.5": "cinque",
  "rank.6": "sei",
  "rank.7": "sette",
  "rank.J": "fante",
  "rank.N": "cavallo",
  "rank.K": "re",
  "index.A": "A",
  "index.J": "F",
  "index.N": "C",
  "index.K": "R",
  "card.name": "{rank} di {suit}",
  "card.the": "il {card}",
  "card.the.A": "l’{card}",
  "card.the.J": "il {card}",
  "card.back": "Carta coperta",
  "card.trump": "{card}, briscola",
  "card.none": "Nessuna carta",

  // The table
  you: "Tu",
  points: "{points} punti",
  "score.hidden": "Punteggio nascosto",
  "hand.you": "Le tue carte",
  "hand.ai": "Le carte di BriscolAI",
  "table.trick": "La presa",
  "deck.count": "Carte da pescare: {count}",
  "deck.line": "Briscola: {suit}",
  "deck.empty": "Mazzo finito\u00a0· finale esatto",
  "deck.trumps": "Comanda {suit}",
  "tally.short": "Partite {win}–{loss}",
  "tally.long": "In questa scheda: vinte {win}, pari {draw}, perse {loss}",
  "match.wins": "Partite vinte in questa sfida: {count} su {target}",
  "action.new": "Nuova partita",
  "action.next": "Prossima partita",
  "action.new_match": "Nuova sfida",
  "action.help": "Come si gioca",
  "action.menu": "Impostazioni",
  "action.hint": "Consiglio",
  "action.last": "Ultima presa",
  "action.show": "Mostra carte",
  "action.review": "Analisi",
  "action.reviewing": "Analizzo…",
  "action.save": "Salva partita",
  "action.open": "Apri partita",
  "action.link_game": "Copia link partita",
  "action.link_deal": "Copia link carte",
  "action.same_deal": "Gioca queste carte",
  "action.close": "Chiudi",
  "action.cancel": "Annulla",
  "action.table": "Torna al tavolo",
  "action.continue": "Continua la partita",
  "action.retry": "Riprova",
  "status.dealing": "Si danno le carte…",
  "status.lead": "Tocca a te aprire",
  "status.answer": "Tocca a te",
  "status.thinking": "BriscolAI ci pensa…",
  "status.takes.you": "La presa è tua",
  "status.takes.ai": "Prende BriscolAI",
  "note.first": "Scegli una carta: non serve rispondere al seme.",
  "note.known": "Carte già note: il risultato non viene inviato.",
  "note.last_draw": "Chi perde questa presa pesca la carta scoperta.",
  "note.face_up.you": "Hai pescato tu la carta scoperta.",
  "note.face_up.ai": "BriscolAI ha pescato la carta scoperta.",
  "trouble.slow": "Il server è lento",
  "trouble.down": "Il server non risponde",
  "trouble.busy": "Il server è occupato",
  "trouble.waiting": "La partita è al sicuro. Aspetto ancora…",
  "trouble.retrying": "La partita è al sicuro. Riprovo tra {seconds} s.",
  "hint.asking": "Cerco un consiglio…",
  "hint.failed": "Nessun consiglio. Riprova tra poco.",
  "hint.best": "Consiglio: gioca {card}",
  "hint.legend": "I numeri sono le tue probabilità di vincere.",
  "hint.chance": "{card}, probabilità di vincere {chance}",
  "retry.prompt": "Puoi fare meglio che giocare {card}.",
  "retry.best": "Trovata! Vinci al {chance}, invece che al {before}.",
  "retry.better": "Meglio ({chance}), ma non è la migliore.",
  "retry.no_better": "Non è meglio: {chance} contro {before}.",
  "retry.same": "È la carta che avevi già giocato.",
  "last.led": "Ha aperto",
  "last.answered": "Ha risposto",
  "last.took.you": "Hai preso tu",
  "last.took.ai": "Ha preso BriscolAI",

  // What a screen reader hears
  "say.deal": "La carta scoperta è {card}. Le tue carte: {hand}.",
  "say.plays.you": "Giochi {card}.",
  "say.plays.ai": "BriscolAI gioca {card}.",
  "say.draws": "Peschi {card}.",
  "say.score": "Tu {you}, BriscolAI {ai}.",

  // The end of a game
  "end.win": "Hai vinto",
  "end.loss": "Vince BriscolAI",
  "end.draw": "Pareggio",
  "end.opened": "Partita salvata",
  "end.retry": "Secondo tentativo",
  "end.match": "Sfida {win}–{loss}, si vince a {target}",
  "end.match.win": "Vinci la sfida {win}–{loss}",
  "end.match.loss": "BriscolAI vince la sfida {loss}–{win}",
  "report.sending": "Invio il risultato…",
  "report.sent": "Risultato inviato.",
  "report.failed": "Non è stato possibile inviare il risultato.",
  "unrated.level": "Risultato non inviato: conta solo il livello Campione.",
  "unrated.hint": "Risultato non inviato: hai chiesto un consiglio.",
  "unrated.known": "Risultato non inviato: le carte erano note.",
  "unrated.retry": "Un secondo tentativo non invia risultati.",
  "link.copied": "Link copiato",
  "link.manual": "Copia questo link",
  "leave.title": "Lasciare la partita?",
  "leave.body": "Non è finita, e andrà persa.",
  "leave.confirm": "Lascia la partita",
  "leave.stay": "Continua a giocare",

  // Settings
  "setting.level": "Livello",
  "setting.level.beginner": "Principiante",
  "setting.level.club": "Circolo",
  "setting.level.expert": "Esperto",
  "setting.level.champion": "Campione",
  "level.beginner": "Sbaglia spesso, come chi ha appena imparato.",
  "level.club": "Gioca bene, ma ogni tanto sbaglia.",
  "level.expert": "La sola rete neurale, senza errori aggiunti.",
  "level.champion": "Al massimo: legge il tuo gioco e guarda avanti.",
  "setting.match": "Sfida",
  "setting.match.1": "Partita secca",
  "setting.match.2": "A 2 vittorie",
  "setting.match.3": "A 3 vittorie",
  "setting.pace": "Ritmo",
  "setting.pace.slow": "Lento",
  "setting.pace.normal": "Normale",
  "setting.pace.fast": "Veloce",
  "setting.score": "Punteggio in corso",
  "setting.score.show": "Visibile",
  "setting.score.hide": "Nascosto",
  "setting.lang": "Lingua",
  "setting.lang.en": "English",
  "setting.lang.it": "Italiano",
  "setting.lang.es": "Español",
  "menu.note":
    "Le impostazioni stanno nell’indirizzo: salvalo nei preferiti per tenerle. Una partita salvata prima della " +
    "fine non invia il risultato, perché il file mostra il mazzo.",

  // Files and links
  "error.file": "Impossibile aprire il file",
  "error.link": "Impossibile aprire il link",
  "error.too_large": "Supera i 64 KB, e nessuna partita è così lunga.",
  "error.empty": "È vuoto.",
  "error.unreadable": "Il browser non è riuscito a leggerlo.",
  "error.cut_off": "È troncato prima della fine.",
  "error.not_record": "Non contiene una partita di Briscola.",
  "error.newer": "È in un formato più recente di quelli che questa pagina legge.",
  "error.rules": "Usa regole diverse da quelle di questa pagina.",
  "error.seat": "Il campo player_seat deve essere 0 o 1.",
  "error.spelling": "«{text}» non è nella notazione semplice che la pagina legge, come Ad, 3c o Nb.",
  "error.spelling.offer":
    "Il server legge anche i nomi delle carte: se chiedi l’analisi, la partita gli viene inviata e si apre.",
  "error.deal_size": "Un mazzo ha 40 carte, e questo ne ha {count}.",
  "error.twice": "Il mazzo contiene due volte {card}.",
  "error.too_many_moves": "Una partita ha 40 giocate, e questa ne ha {count}.",
  "error.not_in_hand": "Nella presa {trick} qualcuno gioca {card} senza avere quella carta in mano.",
  "error.link_damaged": "È troncato o rovinato. Fattelo rimandare.",
  "error.link_newer": "È stato creato da una versione più recente di questa pagina.",
  "error.review": "L’analisi non è arrivata",
  "error.review.later": "Il server è occupato o non risponde. La partita è al sicuro: riprova tra poco.",
  "error.review.off": "Questo server non fa analisi.",
  "error.review.refused": "Il server non è riuscito a leggere la partita. Dice, in inglese: {detail}",

  // Help. A line break starts a new paragraph, or a new item of a list.
  "help.deck.title": "Il mazzo",
  "help.deck":
    "Quaranta carte in quattro semi. Ogni seme ha l’asso, i numeri dal due al sette e tre figure: il fante (F), " +
    "il cavallo (C) e il re (R). Si tengono in mano tre carte a testa.",
  "help.points.title": "Punti e ordine delle carte",
  "help.points":
    "Ecco un seme dalla carta più forte alla più debole, con i punti di ciascuna. Attenzione al tre: lo batte " +
    "solo l’asso. In tutto il mazzo ci sono 120 punti.",
  "help.trump.title": "La briscola",
  "help.trump":
    "Date le carte, una va scoperta sotto il mazzo. Il suo seme è la briscola, e batte tutti gli altri semi.",
  "help.trick.title": "Chi prende",
  "help.trick":
    "Uno apre e l’altro risponde con una carta qualsiasi: non c’è obbligo di seme. Chi risponde prende se gioca " +
    "una carta più forte dello stesso seme, o una briscola su un altro seme. Altrimenti prende chi ha aperto. Chi " +
    "prende tiene i punti delle due carte.",
  "help.draw.title": "La pescata",
  "help.draw":
    "Dopo ogni presa si pesca una carta a testa. Chi ha preso pesca per primo e apre. La carta scoperta è " +
    "l’ultima, quindi va a chi perde la presa 17.",
  "help.end.title": "La fine",
  "help.end":
    "Le ultime tre prese si giocano senza pescare. Vince chi fa almeno 61 punti; 60 a testa è pareggio. Si apre a " +
    "turno, una partita per uno.",
  "help.keys.title": "Comandi",
  "help.keys":
    "Tocca una carta o cliccala per giocarla. Con la tastiera, 1, 2 e 3 giocano una carta; oppure scegli con le " +
    "frecce e premi Invio. Nell’analisi, le frecce scorrono le prese.",
  "help.ai.title": "Come gioca BriscolAI",
  "help.ai":
    "BriscolAI è una rete neurale che ha imparato solo giocando contro sé stessa. Non vede mai le tue carte né il " +
    "mazzo.\n" +
    "Il Campione deduce dalle carte giocate quali potresti avere, e guarda avanti. L’Esperto è la sola rete. " +
    "Circolo e Principiante sono la rete con sviste da essere umano.\n" +
    "Finito il mazzo, chi conta le carte conosce entrambe le mani. Da lì ogni livello gioca le ultime tre prese " +
    "in modo esatto, qui nel tuo browser.",
  "help.sent.title": "Che cosa viene inviato, esattamente",
  "help.sent":
    "È il tuo browser a mescolare e dare le carte. Per ogni giocata di BriscolAI invia le carte di BriscolAI, la " +
    "carta scoperta, le carte giocate e il livello: mai le tue carte né il mazzo. Puoi controllarlo nel pannello " +
    "Rete del browser.\n" +
    "A fine partita invia cinque cose, una volta sola: i tuoi punti, i punti di BriscolAI, chi ha aperto la prima " +
    "presa, se Mostra carte è stato usato in qualche momento, e un numero casuale creato al caricamento di " +
    "questa scheda. Il server li conserva con il giorno e l’avversario in uso.\n" +
    "Solo le partite contro il Campione con carte nuove inviano un risultato. Con un consiglio, un secondo " +
    "tentativo o carte già note non viene inviato.\n" +
    "Consiglio invia le tue carte, la carta scoperta e le carte giocate. L’intera partita va al server solo " +
    "quando chiedi l’analisi. Né l’uno né l’altra vengono mai conservati o registrati.\n" +
    "Nel tuo browser non viene salvato nulla, e nulla viene caricato da altri siti. Un link copiato tiene le " +
    "carte dopo il #, una parte che i browser non inviano.",

  // The record against people
  "record.title": "BriscolAI contro le persone",
  "record.link": "Il bilancio di BriscolAI",
  "record.play": "Gioca una partita",
  "record.loading": "Caricamento…",
  "record.failed": "Non è stato possibile caricare il bilancio. Riprova tra poco.",
  "record.empty": "Non è ancora stata registrata nessuna partita.",
  "record.only_shown": "Non è ancora stata registrata nessuna partita senza Mostra carte.",
  "record.headline": "Il punteggio di BriscolAI",
  "record.range": "Intervallo al 95%: da {low} a {high}",
  "record.details": "In dettaglio",
  "record.games": "Partite",
  "record.wins": "Vinte",
  "record.draws": "Pari",
  "record.losses": "Perse",
  "record.tabs": "Schede",
  "record.score": "Punteggio",
  "record.interval": "Intervallo al 95%",
  "record.all": "Senza Mostra carte",
  "record.leader.player": "Apriva la persona",
  "record.leader.ai": "Apriva BriscolAI",
  "record.opponent": "Avversario {name}",
  "record.show_hand": "Con Mostra carte, contate a parte",
  "record.notes":
    "Vittorie e sconfitte sono di BriscolAI, a livello Campione e con carte nuove. Nel punteggio una vittoria " +
    "vale 1 e un pareggio mezzo.\n" +
    "I risultati sono dichiarati dai browser di chi gioca, e non si possono verificare. Le partite abbandonate " +
    "mancano.\n" +
    "L’intervallo tratta le partite di una scheda come un solo gruppo, così una sola scheda non può far sembrare " +
    "certo il punteggio.",
};
