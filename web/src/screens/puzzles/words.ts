import { catalogue } from "../../i18n/catalogue";

export const words = catalogue({
  title: { en: "Puzzles", fr: "Exercices" },
  one: { en: "Puzzle", fr: "Exercice" },
  homeLine: { en: "Find the best turn", fr: "Trouvez le meilleur tour" },
  ownLine: { en: "Learn from your own mistakes", fr: "Apprenez de vos erreurs" },
  fromGames: { en: "From your own games", fr: "Tirés de vos parties" },
  fromBots: { en: "From the bots' games", fr: "Tirés des parties des robots" },
  noMistakes: {
    en: "Finish a game, and each clear mistake comes back here as a puzzle.",
    fr: "Finissez une partie, et chaque erreur nette reviendra ici comme exercice.",
  },
  mistakesLine: {
    en: "Find a better turn than the one you played, on what you could see then.",
    fr: "Trouvez mieux que le tour que vous avez joué, avec ce que vous pouviez voir alors.",
  },
  allLine: {
    en: "One idea is clearly best. They get harder as you solve them.",
    fr: "Une idée est nettement la meilleure. Plus vous en résolvez, plus ils sont durs.",
  },
  solved: { en: "{n} of {total} solved", fr: "{n} {n|résolu|résolus} sur {total}" },
  due: { en: "{n} to try again", fr: "{n} à revoir" },
  nextReturns: { en: "The next comes back {when}.", fr: "Le prochain revient {when}." },
  start: { en: "Start", fr: "Commencer" },
  goOn: { en: "Go on", fr: "Continuer" },
  byTheme: { en: "By theme", fr: "Par thème" },
  method: {
    en: "Any turn about as good as the best is right. A missed puzzle comes back the next day, and then after 3, 7 and 21 days.",
    fr: "Tout tour à peu près aussi bon que le meilleur est juste. Un exercice manqué revient le lendemain, puis après 3, 7 et 21 jours.",
  },
  noneLeft: { en: "No more of these puzzles for now.", fr: "Plus d'exercice de ce genre pour le moment." },
  findBest: { en: "Find the best turn.", fr: "Trouvez le meilleur tour." },
  findBetter: { en: "Find a better turn.", fr: "Trouvez un meilleur tour." },
  chooseBetter: { en: "Find a better choice.", fr: "Trouvez un meilleur choix." },
  youPlayed: { en: "In the game:", fr: "Dans la partie :" },
  justEnded: { en: "you did nothing more.", fr: "vous n'avez rien fait de plus." },
  until: {
    en: "Play it to its end, or to a roll or a draw.",
    fr: "Jouez-le jusqu'au bout, ou jusqu'à un lancer ou une pioche.",
  },
  isBack: { en: "You missed this one before.", fr: "Vous l'aviez manqué." },
  difficulty: { en: "Difficulty: {n} out of 5", fr: "Difficulté : {n} sur 5" },
  solvedFrom: {
    en: "Solved by bots from {bot} up.",
    fr: "Résolu par les robots dès le niveau {bot}.",
  },
  soFar: { en: "Your turn:", fr: "Votre tour :" },
  skip: { en: "Skip", fr: "Passer" },
  reveal: { en: "Show the answer", fr: "Voir la solution" },
  judging: { en: "The coach is weighing your turn…", fr: "Le conseiller pèse votre tour…" },
  unjudged: { en: "Your turn has not been judged yet.", fr: "Votre tour n'a pas encore été jugé." },
  sendAgain: { en: "Send it again", fr: "Le renvoyer" },
  best: { en: "The coach finds nothing better.", fr: "Le conseiller ne trouve pas mieux." },
  asGood: { en: "About as good as the best.", fr: "À peu près aussi bon que le meilleur." },
  loses: { en: "It loses {points} {n|point|points}.", fr: "Cela perd {points} {n|point|points}." },
  sameAction: {
    en: "The action is right, but this way loses {points} {n|point|points}.",
    fr: "C'est la bonne action, mais ainsi elle perd {points} {n|point|points}.",
  },
  early: {
    en: "Take your main action before any roll or draw.",
    fr: "Faites l'action principale avant tout lancer ou pioche.",
  },
  answer: { en: "The answer", fr: "La solution" },
  returns: { en: "It comes back {when}.", fr: "Il reviendra {when}." },
  retry: { en: "Try again", fr: "Réessayer" },
  next: { en: "Next puzzle", fr: "Exercice suivant" },
  yours: { en: "Yours", fr: "Le vôtre" },
  inGame: { en: "In the game", fr: "Dans la partie" },
  all: { en: "All puzzles", fr: "Tous les exercices" },
});

export const verdicts = catalogue({
  right: { en: "Right!", fr: "Bravo !" },
  close: { en: "Nearly.", fr: "Presque." },
  wrong: { en: "Not that.", fr: "Raté." },
  early: { en: "Not yet.", fr: "Pas encore." },
});

export const shelves = catalogue({
  mistakes: { en: "My mistakes", fr: "Mes erreurs" },
  all: { en: "The collection", fr: "Le recueil" },
  tolls: { en: "Tolls", fr: "Péages" },
  timing: { en: "Timing", fr: "Le bon moment" },
  blocking: { en: "Blocking", fr: "Blocage" },
  contracts: { en: "Contracts", fr: "Contrats" },
  dice: { en: "Dice", fr: "Dés" },
  last_round: { en: "The last round", fr: "La dernière manche" },
});

export const themes = catalogue({
  tolls: { en: "What the road costs, and how to pay it", fr: "Ce que coûte la route, et comment la payer" },
  timing: { en: "What cannot wait until your next turn", fr: "Ce qui ne peut pas attendre le prochain tour" },
  blocking: { en: "What a rival needs more than you", fr: "Ce dont un rival a plus besoin que vous" },
  contracts: { en: "Which to take, and when to deliver", fr: "Lesquels prendre, et quand les livrer" },
  dice: { en: "Make the most of the dice in hand", fr: "Tirer le meilleur des dés en main" },
  last_round: { en: "Only points count now", fr: "Seuls les points comptent encore" },
});
