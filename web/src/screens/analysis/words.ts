import { catalogue } from "../../i18n/catalogue";

export const words = catalogue({
  title: { en: "Analysis board", fr: "Plateau d'analyse" },
  short: { en: "Analysis", fr: "Analyse" },
  homeLine: {
    en: "Try any move, with the coach beside you",
    fr: "Essayez tout, avec le conseiller à vos côtés",
  },
  pitch: {
    en: "Play for every seat, choose the dice and the cards, and take back anything. The coach says who is winning, and what it would do.",
    fr: "Jouez pour tout le monde, choisissez les dés et les cartes, annulez ce que vous voulez. Le conseiller dit qui mène, et ce qu'il ferait.",
  },
  freshDeal: { en: "A fresh deal", fr: "Une nouvelle mise en place" },
  players: { en: "{n} players", fr: "{n} joueurs" },
  draft: { en: "Choose characters and goals", fr: "Choisir personnages et objectifs" },
  draftLine: {
    en: "The coach ranks them, each with its route.",
    fr: "Le conseiller les classe, chacun avec son itinéraire.",
  },
  start: { en: "Open the board", fr: "Ouvrir le plateau" },

  chances: { en: "Chance of winning, and expected score", fr: "Chances de gagner et score attendu" },
  points: { en: "{n} pts", fr: "{n} PV" },
  thinking: { en: "The coach is thinking…", fr: "Le conseiller réfléchit…" },
  longer: { en: "Think longer", fr: "Approfondir" },
  stop: { en: "Stop", fr: "Arrêter" },
  method: {
    en: "Judged on what {who} can see: neither the others' goals, nor face-down cards, nor dice to come.",
    fr: "Jugé sur ce que voit {who} : ni les objectifs des autres, ni les cartes cachées, ni les dés à venir.",
  },
  coachOff: { en: "Turn the coach off", fr: "Éteindre le conseiller" },
  coachOn: { en: "Turn the coach on", fr: "Allumer le conseiller" },
  isOff: { en: "The coach is off.", fr: "Le conseiller est éteint." },
  isOver: { en: "The game is over.", fr: "La partie est finie." },
  waits: { en: "The coach waits until the board is still.", fr: "Le conseiller attend que le jeu s'arrête." },

  noMoves: { en: "No move yet. Play for any seat.", fr: "Aucun coup encore. Jouez pour qui vous voulez." },
  goesOn: { en: "{who} stops there.", fr: "{who} s'arrête là." },
  keeps: { en: "{who} keeps {goals}.", fr: "{who} garde {goals}." },
  variation: { en: "Variation", fr: "Variante" },
  rest: { en: "What follows", fr: "La suite" },
  promote: { en: "Make main line", fr: "Ligne principale" },
  deleteVariation: { en: "Delete this variation", fr: "Supprimer cette variante" },
  deleteRest: { en: "Delete what follows", fr: "Supprimer la suite" },
  restore: { en: "Put it back", fr: "Rétablir" },
  full: {
    en: "An analysis holds at most {moves} moves and {deals} choices of cards. Delete a variation to make room.",
    fr: "Une analyse contient au plus {moves} coups et {deals} choix de cartes. Supprimez une variante pour faire de la place.",
  },

  rolls: { en: "{who} rolls", fr: "{who} lance" },
  rolledThen: { en: "{who} rolls, as before", fr: "{who} lance, comme avant" },
  die: { en: "Die {n}", fr: "Dé {n}" },
  setDice: { en: "Click a die to set it.", fr: "Cliquez sur un dé pour le régler." },
  rollAgain: { en: "Roll", fr: "Lancer" },
  keepDice: { en: "Use these", fr: "Garder" },
  turnedUp: { en: "{n} {n|contract|contracts} turned up.", fr: "{n} {n|contrat révélé|contrats révélés}." },
  otherCards: { en: "{n|Choose it|Choose them}", fr: "{n|Le choisir|Les choisir}" },
  whichCards: {
    en: "Which {n|contract was|contracts were} turned up?",
    fr: "{n|Quel contrat a été révélé|Quels contrats ont été révélés} ?",
  },
  pickCard: {
    en: "These lay face down. They are sorted by points.",
    fr: "Ceux-ci étaient face cachée. Ils sont classés par PV.",
  },
  pickInOrder: {
    en: "Pick them from left to right, among those that lay face down. They are sorted by points.",
    fr: "Choisissez-les de gauche à droite, parmi ceux qui étaient face cachée. Ils sont classés par PV.",
  },
  useCards: { en: "Use these", fr: "Garder" },

  letBotsPlay: { en: "Let the bots play on", fr: "Laisser jouer les robots" },
  stopBots: { en: "Stop the bots", fr: "Arrêter les robots" },
  botsLine: {
    en: "They play for every seat from here, each on what that seat can see.",
    fr: "Ils jouent pour tout le monde à partir d'ici, chacun selon ce qu'il voit de sa place.",
  },

  name: { en: "Name of this analysis", fr: "Nom de cette analyse" },
  untitled: { en: "Analysis", fr: "Analyse" },
  uploaded: { en: "Uploaded record", fr: "Partie importée" },
  mover: { en: "Whoever plays", fr: "Qui joue" },
  readOnly: {
    en: "The link is read-only: whoever tries a move there gets a copy of their own.",
    fr: "Le lien est en lecture seule : qui y essaie un coup reçoit sa propre copie.",
  },
  keys: {
    en: "← and → step a move, or with Shift a turn. Shift with ↑ or ↓ goes to another variation. At a roll, press 1, then type the dice.",
    fr: "← et → avancent d'un coup, ou avec Maj d'un tour. Maj avec ↑ ou ↓ change de variante. Pour un lancer, appuyez sur 1, puis tapez les dés.",
  },
  saved: { en: "Saved", fr: "Enregistré" },
  saving: { en: "Saving…", fr: "Enregistrement…" },
  notSaved: { en: "Not saved yet", fr: "Pas encore enregistré" },
  created: {
    en: "Saved as an analysis. You will find it on the home page.",
    fr: "Analyse enregistrée. Vous la retrouverez à l'accueil.",
  },
  copied: {
    en: "Your changes are saved in a copy of your own, on the home page.",
    fr: "Vos changements sont enregistrés dans une copie à vous, à l'accueil.",
  },

  shelf: { en: "Analyses and records", fr: "Analyses et parties importées" },
  lines: { en: "{n} lines", fr: "{n} lignes" },
  open: { en: "Open", fr: "Ouvrir" },
  more: { en: "More analyses", fr: "Plus d'analyses" },
  delete: { en: "Delete this analysis", fr: "Supprimer cette analyse" },
  deleteTitle: { en: "Delete this analysis?", fr: "Supprimer cette analyse ?" },
  deleteLine: {
    en: "Its variations go for good, and its link stops working. A game that it came from stays.",
    fr: "Ses variantes disparaissent pour de bon, et son lien ne s'ouvrira plus. La partie d'origine reste.",
  },
});

export const pages = catalogue({
  coach: { en: "Coach", fr: "Conseiller" },
  lines: { en: "Lines", fr: "Lignes" },
  log: { en: "Log", fr: "Journal" },
});

export const spans = catalogue({
  turn: { en: "One turn", fr: "Un tour" },
  round: { en: "This round", fr: "La manche" },
  game: { en: "To the end", fr: "Jusqu'à la fin" },
});
