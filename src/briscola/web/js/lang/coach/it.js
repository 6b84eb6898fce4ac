/** The coach in Italian. */

/** @import { en } from "./en.js" */

/** @type {typeof en} */
export const it = {
  // The panel at the table
  "coach.hub": "Lezioni, problemi e schema",
  "coach.right": "Giusto",
  "coach.next": "Avanti",
  "question.find": "Trova la giocata migliore",
  "question.wrong": "Non è la migliore",
  "question.standing": "presa {trick} · {ours}–{theirs}",
  "question.compare": "Probabilità di vincere con ogni carta",
  "question.chances": "Probabilità di vincere: {chances}.",
  "question.holder": "{name} ha pescato {card}, che ha ancora in mano.",
  "ending.line": "Con {card} chiudi a {points}.",
  "ending.ours": "{first}, {second}: {points} a te.",
  "ending.theirs": "{first}, {second}: {points} all’avversario.",
  "tracker.title": "Le carte, seme per seme",
  "tracker.out": "Ancora in giro",
  "tracker.sight": "In vista",
  "tracker.played": "Uscite",
  "tracker.none": "nessuna",

  // Puzzles
  "puzzle.title": "Problemi",
  "puzzle.one": "Problema",
  "puzzle.daily": "Problema del giorno",
  "puzzle.start": "Risolvi",
  "puzzle.seats.2": "In due",
  "puzzle.seats": "Giocatori",
  "puzzle.seats.4": "In quattro, a coppie",
  "puzzle.theme": "Tema",
  "puzzle.note":
    "I problemi li ha trovati, risolti e classificati BriscolAI. I tuoi progressi durano quanto questa scheda.",
  "puzzle.better": "Meglio {best} che {other}.",
  "puzzle.best": "Meglio {best}.",
  "puzzle.easy": "facile",
  "puzzle.medium": "medio",
  "puzzle.hard": "difficile",
  "puzzle.score": "{solved} su {count} risolti",
  "puzzle.link": "Copia il link",
  "puzzle.bad_link": "Quel link non porta a nessun problema: eccone un altro.",
  "theme.any": "Tutti i temi",
  "theme.take": "Prese da fare",
  "theme.cash": "Punti a casa",
  "theme.discard": "Che cosa scartare",
  "theme.trumps": "Tenere le briscole",
  "theme.loads": "Carichi a rischio",
  "theme.suits": "Il seme sicuro",
  "theme.face_up": "La carta scoperta",
  "theme.score": "Arrivare a 61",
  "theme.ending": "Finali esatti",
  "theme.partner": "Il compagno",
  "theme.duck": "Lasciare l’apertura",
  "theme.strong": "Difendere la presa",

  // Slips and habits
  "slip.place": "Errore {number} di {count}",
  "slip.played": "In partita avevi scelto {move}.",
  "slip.as_good": "Quasi altrettanto buona",
  "slip.review": "All’analisi",
  "habits.title": "Le tue abitudini",
  "habits.found": "Ciò che ti è costato di più in queste {count} partite.",
  "habits.none": "In queste {count} partite nessun errore si è ripetuto tanto da essere un’abitudine.",
  "habits.cost": "{slips} errori. In media ti hanno tolto {cost} di probabilità di vincere a partita.",
  "habits.example": "Partita {game}, presa {trick}.",
  "habits.rule": "Regola {rule} dello schema.",
  "habits.replay": "Rigiocala",
  "habits.practise": "Problemi simili",
  "habit.ending": "Contare male le ultime tre prese",
  "habit.score": "Non vedere la presa che decide la partita",
  "habit.face_up": "Regalare la carta scoperta",
  "habit.take": "Lasciar andare prese buone",
  "habit.cash": "Tenere i punti in mano troppo a lungo",
  "habit.discard": "Buttare carte buone sulle prese altrui",
  "habit.trumps": "Sprecare le briscole",
  "habit.duck": "Prendere per poco, e dover aprire",
  "habit.loads": "Mettere i punti a rischio",
  "habit.suits": "Invitare gli avversari a strozzare",
  "habit.strong": "Rendere facili le prese agli avversari",
  "habit.partner": "Non giocare per il compagno",
  "habit.keep": "Tenere la carta sbagliata",
  "habit.exchange": "Dimenticare il cambio",

  // The course
  "course.title": "Lezioni",
  "course.place": "Lezione {number} di {count}",
  "course.finished": ", fatta",
  "course.wrong": "Non questa",
  "course.done": "Era l’ultima lezione: ora puoi fare una partita.",
  "course.play": "Gioca",
  "course.trick": "Chi prende",
  "course.points": "I punti",
  "course.lead": "Come aprire",
  "course.trumping": "Quando tagliare",
  "course.loads": "Salvare i carichi",
  "course.face_up": "La carta scoperta",
  "course.count": "Le ultime tre prese",
  "course.partner": "Giocare in coppia",
  "lesson.suit":
    "BriscolAI ha aperto con {led}, e puoi rispondere con qualsiasi carta. Una più alta dello stesso seme le " +
    "prende entrambe. Scegli la tua carta che prende.",
  "lesson.suit.7c": "Stesso seme, e più alta. Chi prende pesca per primo e apre la presa successiva.",
  "lesson.suit.4c": "{card} è del seme giusto, ma sta sotto {led}.",
  "lesson.suit.Ks": "{card} è una carta alta, ma di un altro seme: prende chi ha aperto.",
  "lesson.trump":
    "Un seme è speciale: quello della carta scoperta sotto il mazzo, qui {trump}. È la briscola, e ogni briscola " +
    "batte tutti gli altri semi. Fai questa presa.",
  "lesson.trump.2b": "Anche la briscola più bassa batte ogni carta degli altri semi. Non c’è mai obbligo di seme.",
  "lesson.trump.6c": "{card} sta sotto {led}. Cerca una carta di {trump}.",
  "lesson.trump.Ks": "{card} non è del seme di apertura, né di briscola. Cerca una carta di {trump}.",
  "lesson.points":
    "Ecco un seme dalla carta più forte alla più debole, con i punti. Occhio al tre! Si vince con 61 su 120. " +
    "Prendi facendo più punti che puoi.",
  "lesson.points.3d": "Il tre lo batte solo l’asso. Porti a casa i suoi 10 punti, più 2 per {led}.",
  "lesson.points.Kd": "{card} prende, ma fa solo 6 punti. Puoi farne 12.",
  "lesson.points.7d": "{card} sta sotto {led}, quindi prende BriscolAI.",
  "lesson.lead":
    "Ora apri tu. BriscolAI vede la tua carta prima di rispondere, e se ne vale la pena può prenderla. Apri con " +
    "una carta che puoi permetterti di perdere.",
  "lesson.lead.5s": "Perdi una presa senza punti. Ora deve aprire BriscolAI, e a rispondere sei tu.",
  "lesson.lead.Ad": "È bastata la briscola più bassa per prenderti l’asso, e i suoi 11 punti.",
  "lesson.lead.Kb": "Hai speso una briscola forte per prendere una liscia, e devi aprire di nuovo.",
  "lesson.keep":
    "Contano i punti, non le prese, e le briscole sono poche. In tavola non ci sono punti. Che cosa giochi?",
  "lesson.keep.5c": "Non regali niente, e tieni la briscola per una presa più ricca.",
  "lesson.keep.6b": "Così spendi la tua unica briscola per zero punti.",
  "lesson.keep.Kd": "{card} qui non prende, e regala 4 punti a BriscolAI.",
  "lesson.spend": "Stesse carte, ma stavolta BriscolAI ha aperto con {led}, che vale 11. Che cosa giochi?",
  "lesson.spend.6b": "Le briscole servono a questo: una piccola ti vale 11 punti.",
  "lesson.spend.5c": "Così BriscolAI porta a casa l’asso, che potevi prendere con una briscola.",
  "lesson.spend.Kd": "L’asso batte il re, e BriscolAI fa 15 punti. Un asso si prende solo con una briscola.",
  "lesson.hold":
    "Assi e tre si chiamano carichi: otto carte che valgono 84 punti su 120. BriscolAI ha aperto di briscola, e " +
    "tu non ne hai. Regala il meno possibile.",
  "lesson.hold.Nc": "Ti costa 3 punti, e salvi i due carichi.",
  "lesson.hold.Ad": "Un asso non batte una briscola: così regali 11 punti.",
  "lesson.hold.3s": "Il tre è un carico: così regali 10 punti.",
  "lesson.cash": "Un carico è al sicuro se giochi per ultimo e batte la carta di apertura. Portane a casa uno.",
  "lesson.cash.3s": "Dopo di te non gioca nessuno, quindi nessuno può tagliare: 10 punti per te.",
  "lesson.cash.Ad": "{card} non è del seme di apertura: non prende, e perdi 11 punti.",
  "lesson.cash.Nc": "Così regali 3 punti, e perdi un’occasione sicura per un carico.",
  "lesson.face_up":
    "Restano due carte da pescare. Chi prende pesca per primo, quindi a chi perde va la carta scoperta: " +
    "{face_up}, la briscola più forte. Che cosa giochi?",
  "lesson.face_up.2c": "Perdi una presa senza punti, e ne peschi 11 che nessuno può toglierti.",
  "lesson.face_up.Nc": "Fai 3 punti, ma BriscolAI pesca {face_up}, che ne vale 11.",
  "lesson.face_up.2s": "Spendi una briscola per zero punti, e BriscolAI pesca {face_up}.",
  "lesson.count":
    "Il mazzo è finito, quindi le carte ancora in giro le ha BriscolAI: {first} e {second}. Per vincere ti serve " +
    "quell’asso. Che cosa giochi?",
  "lesson.count.4c":
    "La tua briscola aspetta l’asso di BriscolAI, e il tuo asso batte l’altra sua carta. Vinci 70 a 50.",
  "lesson.count.Jb": "Senza briscola non puoi più prendere l’asso di BriscolAI, e perdi 59 a 61.",
  "lesson.count.Ad": "Così regali 11 punti a BriscolAI, che arriva a 61 e vince.",
  "lesson.partner":
    "In quattro si gioca a coppie, e i compagni sommano i punti. Il tuo siede di fronte, e ha tagliato. Giochi " +
    "per ultimo: approfittane.",
  "lesson.partner.As": "La presa del compagno è il posto sicuro per un carico: 15 punti per voi.",
  "lesson.partner.2d": "La presa è vostra, ma potevi caricare 11 punti senza rischi.",
  "lesson.partner.Jb": "Così sprechi una briscola su una presa che era già vostra.",

  // The chart. A rule is put together from the phrases that the chart file names.
  "chart.title": "Lo schema",
  "chart.title.pairs": "Schema a coppie",
  "chart.for_pairs": "A coppie",
  "chart.for_two": "In due",
  "chart.print": "Stampa",
  "chart.worth": "Vale",
  "chart.key":
    "Usa la prima regola che fa al caso e per cui hai una carta.\n" +
    "Carico: asso o tre. Figura: {courts}. Liscia: senza punti. Tutti e tre s’intendono non di briscola. In giro:" +
    " né uscito né in mano tua.\n" +
    "Dalla più bassa: carte non di briscola fino al re, briscole fino al re, carichi, tre e asso di briscola. Tra" +
    " carte pari, scegli in quest’ordine: {suits}.\n" +
    "Vale: quante partite in più su 100 vinci contro Esperto con quella regola che senza. Lo schema intero " +
    "ottiene {expert} contro Esperto e {club} contro Circolo.",
  "chart.turn.exchange": "Prima di giocare",
  "chart.turn.lead": "Quando apri",
  "chart.turn.theirs": "Quando sta prendendo un avversario",
  "chart.turn.ours": "Quando sta prendendo il compagno",
  "chart.turn.any": "Se nessun’altra regola fa al caso",
  "chart.exchange": "Cambia la carta scoperta ogni volta che puoi.",
  "chart.if": "Se {first}, {play}.",
  "chart.if_both": "Se {first} e {second}, {play}.",
  "chart.lead": "apri con {card}",
  "chart.play": "gioca {card}",
  "chart.if.last_draw": "resta una sola pescata",
  "chart.if.more_draws": "restano almeno due pescate",
  "chart.if.face_up_load": "la carta scoperta è un asso o un tre",
  "chart.if.two_trumps": "hai almeno due briscole",
  "chart.if.no_small": "hai solo briscole o carichi",
  "chart.if.points_3": "in tavola ci sono almeno 3 punti",
  "chart.if.points_10": "in tavola ci sono almeno 10 punti",
  "chart.if.third": "giochi per terzo",
  "chart.if.last": "giochi per ultimo",
  "chart.lowest.card": "la carta più bassa",
  "chart.highest.card": "la carta più alta",
  "chart.lowest.plain": "la carta più bassa non di briscola",
  "chart.highest.plain": "la carta più alta non di briscola",
  "chart.highest.blank": "la liscia più alta",
  "chart.lowest.court": "la figura più bassa",
  "chart.lowest.small": "la più bassa tra lisce e figure",
  "chart.highest.small": "la più alta tra lisce e figure",
  "chart.highest.scoring": "la carta più alta tra figure e carichi",
  "chart.lowest.trump": "la briscola più bassa",
  "chart.lowest.trump_small": "la briscola più bassa sotto il tre",
  "chart.effect.takes": "{card} che può prendere",
  "chart.effect.ducks": "{card} che non può prendere",
  "chart.effect.wins": "{card} che può prendere e arrivare a 61",
  "chart.effect.safe": "{card} di un seme senza carichi in giro",
};
