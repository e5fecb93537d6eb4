import { catalogue } from "../../i18n/catalogue";

export const words = catalogue({
  yourTurn: { en: "Your turn", fr: "À vous de jouer" },
  over: { en: "Game over", fr: "Partie terminée" },
  offline: { en: "Offline. Trying to reconnect…", fr: "Hors ligne. Reconnexion en cours…" },
  lent: { en: "A bot ({bot}) is playing for {who}.", fr: "Un robot ({bot}) joue pour {who}." },
  paused: { en: "The game waits: no person is playing.", fr: "La partie attend : personne ne joue." },
  playOut: { en: "Let the bots finish", fr: "Laisser finir les robots" },
  answerNow: {
    en: "{who} is choosing. You can answer now too.",
    fr: "{who} choisit. Vous pouvez déjà répondre.",
  },
  answerKept: { en: "Your answer is kept for your turn.", fr: "Votre réponse est gardée pour votre tour." },
  changeAnswer: { en: "Change", fr: "Changer" },
  seatGone: {
    en: "This device no longer has a seat here: it was given up, freed, or has a new link.",
    fr: "Cet appareil n'a plus de place ici : elle a été quittée, libérée, ou a un nouveau lien.",
  },
  botsAlone: { en: "Only bots are playing at your table.", fr: "Seuls des robots jouent à votre table." },
  stop: { en: "Stop and delete the game", fr: "Arrêter et supprimer la partie" },
  takeBack: { en: "Take my seat back", fr: "Reprendre ma place" },
});

export const tutorWords = catalogue({
  practice: { en: "Practice", fr: "Entraînement" },
  name: { en: "Tutor", fr: "Tuteur" },
  line: { en: "Speaks up before you end a poor turn", fr: "Prévient avant la fin d'un tour faible" },
  strictness: { en: "When the tutor speaks", fr: "Quand le tuteur intervient" },
  above: { en: "Over {n} points lost", fr: "Dès {n} points perdus" },
  better: { en: "There is something better", fr: "Il y a mieux à faire" },
  wasBetter: { en: "There was something better", fr: "Il y avait mieux à faire" },
  loses: { en: "This turn loses about {n} points.", fr: "Ce tour perd environ {n} points." },
  lost: { en: "Your last turn lost about {n} points.", fr: "Votre dernier tour a perdu environ {n} points." },
  retry: { en: "Try again", fr: "Réessayer" },
  show: { en: "Show me", fr: "Montrer" },
  goOn: { en: "Go on", fr: "Continuer" },
  failed: { en: "The tutor could not check this turn.", fr: "Le tuteur n'a pas pu examiner ce tour." },
});

/** Where to look, by the kind of decision. */
export const faults = catalogue({
  draft: { en: "Think about the characters.", fr: "Pensez aux personnages." },
  goals: { en: "Think about your goals.", fr: "Pensez à vos objectifs." },
  income: { en: "Think about your income.", fr: "Pensez à vos revenus." },
  travel: { en: "Think about when and where to travel.", fr: "Quand voyager, et vers où ?" },
  contracts: { en: "Think about the contracts.", fr: "Pensez aux contrats." },
  cards: { en: "Think about the city cards.", fr: "Pensez aux cartes cité." },
  bazaar: {
    en: "Think about the goods and coins you need.",
    fr: "Pensez aux marchandises et aux pièces.",
  },
  dice: { en: "Think about your dice.", fr: "Pensez à vos dés." },
});

export const takeBackWords = catalogue({
  title: { en: "Take back your turn?", fr: "Revenir sur votre tour ?" },
  line: {
    en: "The game goes back to the start of your latest turn. The same dice and cards will come again, and this game will not count towards your level.",
    fr: "La partie revient au début de votre dernier tour. Les mêmes dés et les mêmes cartes reviendront. Cette partie ne comptera pas pour votre niveau.",
  },
  verb: { en: "Take it back", fr: "Revenir" },
});
