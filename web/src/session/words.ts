import { catalogue } from "../i18n/catalogue";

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
