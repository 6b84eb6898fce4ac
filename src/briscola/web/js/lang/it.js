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
  "card.the.N": "il {card}",
  "card.back": "Carta coperta",
  "card.trump": "{card}, briscola",
  "card.none": "Nessuna carta",

  // The table
  you: "Tu",
  "seat.you": "Sud",
  "seat.right": "Est",
  "seat.top": "Nord",
  "seat.left": "Ovest",
  "seat.bottom-right": "Sud-Est",
  "seat.top-right": "Nord-Est",
  "seat.top-left": "Nord-Ovest",
  "seat.bottom-left": "Sud-Ovest",
  "seat.player": "Giocatore",
  "seat.partner": "Compagno",
  "seat.opponent": "Avversario",
  "plate.retry": "2º tentativo",
  "side.ours": "Noi",
  "side.theirs": "Loro",
  points: "{points} punti",
  "score.hidden": "Punteggio nascosto",
  "hand.you": "Le tue carte",
  "hand.other": "Carte in mano: {name}",
  "table.trick": "La presa",
  "deck.count": "Carte da pescare: {count}",
  "deck.line": "Briscola: {suit}",
  "deck.empty": "Mazzo finito",
  "deck.exact": "Mazzo finito\u00a0· finale esatto",
  "deck.trumps": "Comanda {suit}",
  "tally.title": "Questa scheda",
  "tally.short": "{win} V · {draw} N · {loss} P",
  "tally.long": "In questa scheda: vinte {win}, pareggiate {draw}, perse {loss}",
  "match.wins": "Partite vinte in questa sfida: {count} su {target}",
  "action.new": "Nuova partita",
  "action.next": "Prossima partita",
  "action.new_match": "Nuova sfida",
  "action.home": "Gioca con BriscolAI",
  "action.friends": "Gioca con gli amici",
  "action.real": "Una partita dal vivo",
  "action.learn": "Impara",
  "action.exchange": "Cambia",
  "action.help": "Come si gioca",
  "action.menu": "Menù",
  "action.settings": "Impostazioni",
  "action.hint": "Consiglio",
  "action.last": "Ultima presa",
  "action.show": "Mostra carte",
  "action.review": "Analisi",
  "action.review_match": "Analisi della sfida",
  "action.reviewing": "Analizzo…",
  "action.save": "Salva partita",
  "action.open": "Apri partita",
  "action.link_game": "Link alla partita",
  "action.link_deal": "Link alla smazzata",
  "action.same_deal": "Gioca questa smazzata",
  "action.close": "Chiudi",
  "action.cancel": "Annulla",
  "action.table": "Torna al tavolo",
  "action.continue": "Continua la partita",
  "action.retry": "Riprova",
  "action.real_game": "Torna al primo tentativo",
  "action.try_now": "Riprova ora",
  "action.send_now": "Invia ora",
  "branch.label": "Quale partita",
  "branch.real": "Primo tentativo",
  "status.starting": "BriscolAI si sta preparando…",
  "status.dealing": "Si danno le carte…",
  "status.lead": "Tocca a te aprire",
  "status.answer": "Tocca a te",
  "status.thinking": "{name} ci pensa…",
  "status.waiting": "Tocca a {name}",
  "status.exchange": "Cambio della briscola",
  "takes.you": "La presa è tua",
  "takes.other": "Prende {name}",
  "took.you": "Hai preso tu",
  "took.other": "Ha preso {name}",
  "winning.you": "Per ora prendi tu",
  "winning.other": "Per ora prende {name}",
  "plays.you": "Giochi {card}.",
  "plays.other": "{name} gioca {card}.",
  "exchanges.you": "Dai {given} e prendi {taken}.",
  "exchanges.other": "{name} dà {given} e prende {taken}.",
  "drew_face_up.you": "Hai pescato tu la carta scoperta.",
  "drew_face_up.other": "{name} ha pescato la carta scoperta.",
  "exchange.name": "il cambio",
  "exchange.label": "Cambia {given} con {taken}",
  "exchange.ask.title": "Cambi o giochi?",
  "exchange.ask": "Puoi cambiare {given} con {taken}, e poi giocare una carta.",
  "exchange.ask.play": "Gioca la carta",
  "note.first": "Scegli una carta: non c’è obbligo di seme.",
  "note.lessons": "Prima volta? Impara in cinque minuti",
  "note.known": "Smazzata già nota: il risultato non viene inviato.",
  "note.outside": "Smazzata già nota: non conta per la sfida.",
  "note.exchange": "Puoi cambiare {given} con la carta scoperta.",
  "note.exchange.short": "Puoi fare il cambio.",
  "note.starting": "Al primo avvio serve fino a un minuto.",
  "note.starting.turn": "BriscolAI si sta preparando: serve fino a un minuto.",
  "note.last_draw": "Chi perde questa presa pesca la carta scoperta.",
  "note.last_draw.pairs": "Dopo questa presa, l’ultimo pesca la carta scoperta.",
  "trouble.slow": "Il server è lento",
  "trouble.down": "Il server non risponde",
  "trouble.busy": "Il server è occupato",
  "trouble.refused": "Il server non gioca questa variante",
  "trouble.other_rules": "Scegline un’altra dal menù.",
  "trouble.waiting": "La partita è al sicuro. Aspetto ancora…",
  "trouble.retrying": "La partita è al sicuro. Riprovo tra {seconds} s.",
  "trouble.loading": "Le carte non sono arrivate. Riprovo tra {seconds} s.",
  "hint.asking": "Cerco un consiglio…",
  "hint.failed": "Il consiglio non è arrivato. Riprova tra poco.",
  "hint.best": "Consiglio: gioca {card}",
  "hint.exchange": "Consiglio: fai il cambio",
  "hint.any": "Consiglio: una carta vale l’altra",
  "hint.legend": "Probabilità di vincere; il pareggio vale metà.",
  "hint.chance": "{card}, probabilità di vincere {chance}",
  "hint.draw": "Pareggio",
  "hint.certain_draw": "{card}, pareggio sicuro",
  "retry.prompt": "C’era di meglio che {move}: trovalo.",
  "retry.best": "Trovata! Probabilità di vincere: {chance}, contro {before}.",
  "retry.better": "Meglio ({chance}), ma non è la giocata migliore.",
  "retry.no_better": "Non è meglio: {chance} contro {before}.",
  "retry.same": "È la stessa giocata di prima.",
  "retry.draw": "pareggio",
  "last.led": "Apertura",

  // What a screen reader hears
  "say.face_up": "La carta scoperta è {card}.",
  "say.hand": "Le tue carte: {hand}.",
  "say.partner": "Giochi in coppia con {name}.",
  "say.partners_hand": "Le carte del tuo compagno: {hand}.",
  "say.draws": "Peschi {card}.",

  // The end of a game
  "end.win.you": "Hai vinto",
  "end.win.ours": "Avete vinto",
  "end.win.theirs": "Vincono gli avversari",
  "end.win.one": "Vince {name}",
  "end.win.player": "Vince il giocatore",
  "end.win.pair": "Vincono {name}",
  "end.draw": "Pareggio",
  "origin.deal": "Smazzata già nota",
  "origin.file": "Partita salvata",
  "origin.link": "Partita condivisa",
  "origin.retry": "Secondo tentativo",
  "end.match": "Sfida {win}–{loss}: vince chi arriva a {target}",
  "end.match.title": "La sfida è finita",
  "end.match.you": "Vinci la sfida {score}",
  "end.match.ours": "Vincete la sfida {score}",
  "end.match.theirs": "Gli avversari vincono la sfida {score}",
  "end.match.one": "{name} vince la sfida {score}",
  "end.match.pair": "{name} vincono la sfida {score}",
  "end.outside": "La sfida resta ferma: {win}–{loss}",
  "offer.easier": "Troppo dura? Prova il livello {level}",
  "offer.harder": "Vinci sempre? Prova il livello {level}",
  "report.sending": "Invio il risultato…",
  "report.sent": "Risultato inviato.",
  "report.waiting": "Non ancora inviato: il risultato partirà appena il server risponde.",
  "report.refused": "Il server ha rifiutato il risultato.",
  "report.unsent": "Risultati da inviare: {count}",
  "unrated.rules": "Risultato non inviato: contano solo le partite in due, senza cambio.",
  "unrated.level": "Risultato non inviato: conta solo il livello Campione.",
  "unrated.hint": "Risultato non inviato: hai chiesto un consiglio.",
  "unrated.known": "Risultato non inviato: la smazzata era nota.",
  "unrated.retry": "Un secondo tentativo non invia risultati.",
  "unrated.copy": "Risultato non inviato: questa partita è stata giocata anche in un’altra scheda.",
  "link.copied": "Link copiato",
  "link.manual": "Copia questo link",
  "leave.game.title": "Lasciare la partita?",
  "leave.game.body": "Non è finita, e non potrai riprenderla.",
  "leave.game.confirm": "Lascia la partita",
  "leave.forfeit.title": "Abbandonare la partita?",
  "leave.forfeit.body": "Conterà come una sconfitta nella sfida, che ora è {win}–{loss}.",
  "leave.forfeit.confirm": "Abbandona",
  "leave.match.title": "Interrompere la sfida?",
  "leave.match.body": "Ora è {win}–{loss}, e dopo questa modifica non potrà continuare.",
  "leave.match.confirm": "Interrompi",
  "leave.stay": "Continua a giocare",

  // The menu
  "game.briscola": "Briscola",
  "game.briscola.line": "In due. Il gioco classico.",
  "game.brisca": "Brisca",
  "game.brisca.line": "In due, con il cambio della carta scoperta.",
  "game.briscola-pairs": "Briscola a coppie",
  "game.briscola-pairs.line": "Tu e un compagno contro due.",
  "game.brisca-pairs": "Brisca a coppie",
  "game.brisca-pairs.line": "A coppie, con il cambio della carta scoperta.",
  "game.chiamata": "Briscola chiamata",
  "game.chiamata.line": "In cinque, con l’asta e il socio segreto.",
  "menu.game": "Gioco",
  "menu.others": "Altri modi di giocare",
  "menu.friends": "Apri un tavolo e manda il link.",
  "menu.real": "Segui una partita giocata con carte vere.",
  "menu.learn": "Lezioni, problemi e uno schema da seguire.",
  "menu.open": "Una partita salvata o un segnapunti.",
  "menu.save": "Una partita salvata prima della fine non invia il risultato, perché il file mostra il mazzo.",

  // Settings
  "setting.level": "Livello",
  "setting.level.beginner": "Principiante",
  "setting.level.club": "Circolo",
  "setting.level.expert": "Esperto",
  "setting.level.champion": "Campione",
  "level.beginner": "Sbaglia spesso, come chi ha appena imparato.",
  "level.club": "Gioca bene, ma ogni tanto sbaglia.",
  "level.expert": "La sola rete neurale, senza errori aggiunti.",
  "level.champion": "Al massimo: legge il tuo gioco e calcola le mosse.",
  "level.partner": "Il tuo compagno gioca sempre bene.",
  "setting.match": "Sfida",
  "setting.match.1": "Partita secca",
  "setting.match.2": "A 2 vittorie",
  "setting.match.3": "A 3 vittorie",
  "setting.cards": "Carte",
  "setting.cards.south": "Napoletane",
  "cards.south": "Come a Napoli e Piacenza",
  "setting.cards.spanish": "Spagnole",
  "cards.spanish": "Numerate fino al 12",
  "setting.cards.north": "Trevisane",
  "cards.north": "Lunghe e strette, come in Veneto",
  "setting.cards.french": "Francesi",
  "cards.french": "Come a Milano e Genova. Indici grandi",
  "setting.cards.house": "Della casa",
  "cards.house": "Le carte di questo sito",
  "cards.loading": "Le carte stanno arrivando…",
  "setting.sound": "Suoni",
  "setting.sound.on": "Sì",
  "setting.sound.off": "No",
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
  "settings.note": "Le impostazioni stanno nell’indirizzo: salvalo nei preferiti per tenerle.",

  // Files and links
  "error.file": "Impossibile aprire il file",
  "error.link": "Impossibile aprire il link",
  "error.entry": "Impossibile riprendere la partita",
  "error.entry.body":
    "I dati di questa scheda sono danneggiati, o vengono da una versione più recente della pagina. Comincia una " +
    "nuova partita.",
  "error.too_large": "Supera i 64 KB, e nessuna partita è così lunga.",
  "error.empty": "È vuoto.",
  "error.unreadable": "Il browser non è riuscito a leggerlo.",
  "error.cut_off": "È troncato prima della fine.",
  "error.not_record": "Non contiene una partita di Briscola.",
  "error.newer": "È in un formato più recente di quelli che questa pagina legge.",
  "error.rules": "Usa regole diverse da quelle di questa pagina.",
  "error.seat": "Il campo player_seat deve essere un intero da 0 a {count}.",
  "error.spelling": "«{text}» non è nella notazione semplice che la pagina legge, come Ad, 3c o Nb.",
  "error.spelling.offer":
    "Il server legge anche i nomi delle carte: se chiedi l’analisi, la partita gli viene inviata e si apre.",
  "error.deal_size": "Un mazzo ha 40 carte, e questo ne ha {count}.",
  "error.twice": "Il mazzo contiene due volte {card}.",
  "error.too_many_moves": "In una partita si giocano 40 carte, e qui sono {count}.",
  "error.not_in_hand": "Nella presa {trick} qualcuno gioca {card} senza avere quella carta in mano.",
  "error.exchange": "Nella presa {trick} qualcuno cambia {card}, ma le regole non lo permettono.",
  "error.illegal": "La mossa {count}, “{text}”, non è ammessa a quel punto della partita.",
  "error.link_damaged": "È troncato o rovinato. Fattelo rimandare.",
  "error.link_newer": "È stato creato da una versione più recente di questa pagina.",
  "error.review": "L’analisi non è arrivata",
  "error.review.off": "Questo server non fa analisi.",
  "error.feature": "Caricamento non riuscito: il server non risponde. Riprova tra poco, o ricarica la pagina.",
  "error.server.later": "Il server è occupato o non risponde. La partita è al sicuro: riprova tra poco.",
  "error.server.bad_input": "Il server non è riuscito a leggere la partita.",
  "error.server.bad_card": "Il server non è riuscito a leggere la partita: c’è un nome che non è una carta.",
  "error.server.illegal_move": "Il server non è riuscito a leggere la partita: una giocata è impossibile.",
  "error.server.too_large": "È troppo grande per il server.",
  "error.server.detail": "Il messaggio del server, in inglese",

  // Help. A line break starts a new paragraph, or a new item of a list.
  "help.aim.title": "Lo scopo",
  "help.aim": "Fare prese con le carte che valgono. Nel mazzo ci sono 120 punti, e vince chi ne fa almeno 61.",
  "help.deck.title": "Il mazzo",
  "help.deck":
    "Quaranta carte in quattro semi. Ogni seme ha l’asso, i numeri dal due al sette e tre figure: {courts}. Si tengono in mano tre carte a testa.",
  "help.points.title": "Punti e ordine delle carte",
  "help.points":
    "Ecco un seme dalla carta più forte alla più debole, con i punti di ciascuna. Attenzione al tre: lo batte " +
    "solo l’asso. In tutto il mazzo ci sono 120 punti.",
  "help.trump.title": "La briscola",
  "help.trump":
    "Date le carte, una va scoperta sotto il mazzo. Il suo seme è la briscola, e batte tutti gli altri semi.",
  "help.trick.title": "Chi prende",
  "help.trick":
    "Uno apre, e gli altri a turno giocano una carta qualsiasi: non c’è obbligo di seme. Prende la briscola più " +
    "forte; se non ce ne sono, la carta più forte del seme di apertura. Chi prende tiene i punti di tutte le " +
    "carte giocate.",
  "help.draw.title": "La pescata",
  "help.draw":
    "Dopo ogni presa si pesca una carta a testa. Chi ha preso pesca per primo e apre. La carta scoperta è " +
    "l’ultima del mazzo: in due, va a chi perde la presa 17.",
  "help.end.title": "La fine",
  "help.end":
    "Le ultime tre prese si giocano senza pescare. Vince chi fa almeno 61 punti; 60 a testa è pareggio. A ogni " +
    "partita apre il giocatore successivo.",
  "help.pairs.title": "In quattro, a coppie",
  "help.pairs":
    "Scegli un gioco a coppie dal menù. Il tuo compagno siede di fronte a te, e i vostri punti si " +
    "sommano. Si gioca in senso antiorario, e le prese sono dieci. La carta che sta prendendo ha un bordo: dorato " +
    "se è vostra, rosso se è degli avversari.\n" +
    "Non si fanno segni. Finito il mazzo, i compagni si mostrano le carte.",
  "help.exchange.title": "Il cambio",
  "help.exchange":
    "È la Brisca, che trovi nel menù. Se la tua parte ha già fatto una presa, al tuo turno puoi prendere la carta " +
    "scoperta prima di giocare. Dai il sette di briscola per un asso, un tre o una figura, oppure il due di " +
    "briscola per un quattro, un cinque, un sei o un sette.\n" +
    "Quando puoi farlo, la carta scoperta si illumina. Non è obbligatorio, e dopo giochi comunque una carta. Chi " +
    "la prende la tiene scoperta, perché l’hanno vista tutti. La regola cambia da un posto all’altro: questa è la " +
    "nostra.",
  "help.match.title": "Le sfide",
  "help.match":
    "Vince la sfida chi arriva per primo a due vittorie, o a tre. Un pareggio non conta per nessuno, e chi " +
    "abbandona una partita la perde. Una smazzata già nota o un secondo tentativo non contano, e la sfida ti " +
    "aspetta.",
  "help.keys.title": "Comandi",
  "help.keys":
    "Tocca o clicca una carta per giocarla, e la carta scoperta per cambiarla. Con la tastiera, 1, 2 e 3 giocano " +
    "una carta e X fa il cambio; oppure scegli con le frecce e premi Invio. Nell’analisi, le frecce scorrono le " +
    "prese.",
  "help.ai.title": "Come gioca BriscolAI",
  "help.ai":
    "BriscolAI è una rete neurale che ha imparato solo giocando contro sé stessa. Vede ciò che vedrebbe una " +
    "persona al suo posto, e mai il mazzo.\n" +
    "Il Campione deduce dalle carte giocate quali possono avere gli altri, e calcola le mosse successive. " +
    "L’Esperto è la sola rete. Circolo e Principiante sono la rete con qualche svista, come una persona. A coppie il " +
    "livello è quello degli avversari: il tuo compagno non scende mai sotto l’Esperto.\n" +
    "In due, finito il mazzo, chi conta le carte conosce entrambe le mani. Da lì ogni livello gioca le ultime tre " +
    "prese in modo esatto, qui nel tuo browser, a meno che il server non abbia un avversario tutto suo. A coppie " +
    "alcune carte restano nascoste, quindi anche il finale è una stima.",
  "help.kept.title": "Che cosa conserva il tuo browser",
  "help.kept":
    "Contro BriscolAI, nei problemi e in una partita dal vivo, la partita, la sfida, i risultati ancora da inviare " +
    "e i tuoi progressi restano nella voce di cronologia di questa scheda, finché la scheda esiste. Non ci sono " +
    "cookie né archiviazione web, e il numero casuale della scheda non viene mai conservato.\n" +
    "A un tavolo con gli amici, il browser conserva la chiave del tuo posto da quando ti siedi, e non più a lungo " +
    "del tavolo.\n" +
    "L’indirizzo contiene le impostazioni e ciò che qualcuno ha scelto di condividere. Non contiene mai una mano " +
    "in gioco, un nome o una chiave.",
  "help.sent.title": "Che cosa viene inviato, esattamente",
  "help.sent":
    "Contro BriscolAI, è il tuo browser a mescolare e dare le carte. Per ogni giocata di BriscolAI invia le carte " +
    "di quel posto, la carta scoperta, le giocate fatte, le regole e il livello: mai il mazzo. Le tue carte " +
    "partono solo con le giocate del tuo compagno nelle ultime tre prese a coppie, quando i compagni se le " +
    "mostrano. Puoi controllarlo nel pannello Rete del browser.\n" +
    "A fine partita invia cinque cose: i tuoi punti, i punti di BriscolAI, chi ha aperto la prima presa, se hai " +
    "mai usato Mostra carte, e un numero casuale creato all’apertura di questa scheda. Il server le conserva " +
    "insieme al giorno e all’avversario in uso.\n" +
    "Se un risultato non parte, il browser riprova finché la scheda resta aperta. Lo accompagna un secondo numero " +
    "casuale, perché non sia mai contato due volte. Il server conserva quel numero per una settimana, separato dal " +
    "risultato.\n" +
    "Inviano un risultato solo le partite in due contro il Campione, senza cambio e con una smazzata nuova. Un " +
    "consiglio, un secondo tentativo o una smazzata già nota lo escludono.\n" +
    "Consiglio invia ciò che vedi: le tue carte, la carta scoperta e le giocate fatte. Un’intera partita, o le " +
    "partite di una sfida, vanno al server solo quando chiedi l’analisi o le tue abitudini. Niente di questo viene conservato o " +
    "registrato. Un segnapunti che apri, o una partita dal vivo che analizzi, va al server allo stesso modo, con i " +
    "suoi nomi.\n" +
    "Nulla viene caricato da altri siti. Un link copiato tiene le carte dopo il #, una parte che i browser non " +
    "inviano.\n" +
    "Tutto questo vale per le partite contro BriscolAI. A un tavolo con gli amici è il server a dare le carte, e " +
    "conserva nomi e partite del tavolo fino a un giorno dopo l’ultima giocata. Al tavolo, «Come si gioca» spiega il resto.",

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
  "record.draws": "Pareggiate",
  "record.losses": "Perse",
  "record.tabs": "Schede",
  "record.score": "Punteggio",
  "record.interval": "Intervallo al 95%",
  "record.all": "Senza Mostra carte",
  "record.leader.player": "Apriva la persona",
  "record.leader.ai": "Apriva BriscolAI",
  "record.opponent": "Avversario {name}",
  "record.version": "{name}, versione {version}",
  "record.show_hand": "Con Mostra carte, contate a parte",
  "record.notes":
    "Vittorie e sconfitte sono di BriscolAI, a livello Campione e con carte nuove. Nel punteggio una vittoria " +
    "vale 1 e un pareggio mezzo.\n" +
    "I risultati sono dichiarati dai browser di chi gioca, e non si possono verificare. Le partite abbandonate " +
    "mancano.\n" +
    "L’intervallo tratta le partite di una scheda come un solo gruppo, così una sola scheda non può far sembrare " +
    "certo il punteggio.",
};
