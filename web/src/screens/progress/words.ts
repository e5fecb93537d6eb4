import { catalogue } from "../../i18n/catalogue";

export const words = catalogue({
  title: { en: "My progress", fr: "Mes progrès" },
  loading: { en: "Opening the ledger…", fr: "On ouvre le registre…" },
  reviewing: {
    en: "The coach is going through {n} {n|game|games}…",
    fr: "Le conseiller examine {n} {n|partie|parties}…",
  },
  paused: {
    en: "{n} {n|game waits|games wait} for the coach, who has reached this server's limit for the hour.",
    fr: "{n} {n|partie attend|parties attendent} le conseiller, qui a atteint la limite horaire de ce serveur.",
  },
  empty: {
    en: "Finish a game, and the coach will go through it. This page then shows your level, where your points go, and whom to play next.",
    fr: "Finissez une partie, et le conseiller l'examinera. Cette page vous dira alors votre niveau, où partent vos points, et qui affronter ensuite.",
  },
  level: { en: "Your level", fr: "Votre niveau" },
  between: { en: "Between {lower} and {upper}", fr: "Entre {lower} et {upper}" },
  below: { en: "On the way to {bot}", fr: "En route vers {bot}" },
  rung: { en: "{rung} out of 5", fr: "{rung} sur 5" },
  likely: {
    en: "{rung} out of 5, very likely between {low} and {high}. From your last {n} games without help; the latest count most.",
    fr: "{rung} sur 5, très probablement entre {low} et {high}. D'après vos {n} dernières parties sans aide ; les plus récentes comptent plus.",
  },
  tooEarly: { en: "Too early to say", fr: "Trop tôt pour le dire" },
  needsUnaided: {
    en: "Play {n} more whole {n|game|games} without hints, the tutor or taking back a turn.",
    fr: "Jouez encore {n} {n|partie entière|parties entières} sans conseil, sans tuteur et sans reprendre de tour.",
  },
  noLadder: {
    en: "A level needs the compiled engine, which this server does not have.",
    fr: "Le niveau demande le moteur compilé, que ce serveur n'a pas.",
  },
  leak: { en: "Where your points go", fr: "Où partent vos points" },
  needsGames: {
    en: "Play {n} more whole {n|game|games}.",
    fr: "Jouez encore {n} {n|partie entière|parties entières}.",
  },
  costliest: {
    en: "You lose most on {what}: {points} {n|point|points} a game, or {share} of your losses.",
    fr: "Vous perdez surtout sur {what} : {points} {n|point|points} par partie, soit {share} de vos pertes.",
  },
  costliestTwo: {
    en: "You lose most on {what}: together {points} {n|point|points} a game, or {share} of your losses.",
    fr: "Vous perdez surtout sur {what} : en tout {points} {n|point|points} par partie, soit {share} de vos pertes.",
  },
  nowhere: { en: "Nowhere", fr: "Nulle part" },
  practise: { en: "Practise my mistakes", fr: "Travailler mes erreurs" },
  opponent: { en: "Your next opponent", fr: "Votre prochain adversaire" },
  challenge: { en: "Play this bot", fr: "Affronter ce robot" },
  lossChart: { en: "Points lost a turn", fr: "Points perdus par tour" },
  levelChart: { en: "Level, on the bots' ladder", fr: "Niveau, sur l'échelle des robots" },
  unaided: { en: "A game", fr: "Une partie" },
  marked: { en: "With help, or partial", fr: "Avec aide, ou partielle" },
  mean: { en: "Recent mean", fr: "Moyenne récente" },
  estimate: { en: "Estimate", fr: "Estimation" },
  band: { en: "Uncertainty, at 95%", fr: "Incertitude, à 95 %" },
  game: { en: "Game {n}", fr: "Partie {n}" },
  byKind: { en: "Points lost a game, by decision", fr: "Points perdus par partie, selon la décision" },
  byRound: { en: "Points lost a turn, by round", fr: "Points perdus par tour, selon la manche" },
  recent: { en: "Over your last {n} whole games.", fr: "Sur vos {n} dernières parties entières." },
  byCharacter: { en: "By character", fr: "Par personnage" },
  byPlayers: { en: "By number of players", fr: "Par nombre de joueurs" },
  players: { en: "{n} players", fr: "{n} joueurs" },
  wins: { en: "Wins", fr: "Victoires" },
  outOf: { en: "{wins} of {n}", fr: "{wins} sur {n}" },
  score: { en: "Score", fr: "Score" },
  loss: { en: "Lost a turn", fr: "Perte par tour" },
  few: {
    en: "In italics: fewer than {n} games, too few to go by.",
    fr: "En italique : moins de {n} parties, trop peu pour en juger.",
  },
  games: { en: "Game by game", fr: "Partie par partie" },
  against: { en: "against {rivals}", fr: "contre {rivals}" },
  person: { en: "a person", fr: "une personne" },
  lossATurn: { en: "{loss} lost a turn", fr: "{loss} de perte par tour" },
  mistakes: { en: "{n} {n|puzzle|puzzles}", fr: "{n} {n|exercice|exercices}" },
  method: {
    en: "Points are lost against the coach's best turn, on what you could see. Your level is that of the bot that loses as many. Games at a shared screen are left out.",
    fr: "Les points se perdent face au meilleur tour du conseiller, selon ce que vous pouviez voir. Votre niveau est celui du robot qui en perd autant. Les parties sur un écran partagé ne comptent pas.",
  },
});

export const kinds = catalogue({
  draft: { en: "Draft", fr: "Personnage" },
  goals: { en: "Goals", fr: "Objectifs" },
  income: { en: "Income", fr: "Revenus" },
  travel: { en: "Travel", fr: "Voyages" },
  contracts: { en: "Contracts", fr: "Contrats" },
  cards: { en: "City cards", fr: "Cartes de ville" },
  bazaar: { en: "Bazaar", fr: "Bazar" },
  dice: { en: "Dice", fr: "Dés" },
});

/** The same, within a sentence. */
export const topics = catalogue({
  draft: { en: "the choice of a character", fr: "le choix du personnage" },
  goals: { en: "the choice of goals", fr: "le choix des objectifs" },
  income: { en: "income", fr: "les revenus" },
  travel: { en: "when and where to travel", fr: "le moment et le but des voyages" },
  contracts: { en: "taking and completing contracts", fr: "la prise et la livraison des contrats" },
  cards: { en: "the use of city cards", fr: "l'usage des cartes de ville" },
  bazaar: { en: "what to get at the bazaar", fr: "les achats au Bazar" },
  dice: { en: "buying black dice, and which dice to use", fr: "l'achat de dés noirs et le choix des dés" },
});

export const marks = catalogue({
  hint: { en: "Hints", fr: "Conseils" },
  tutor: { en: "Tutor", fr: "Tuteur" },
  study: { en: "Analysed during play", fr: "Analysée en cours de jeu" },
  take_back: { en: "Take-backs", fr: "Tours repris" },
  partial: { en: "Partial", fr: "Partielle" },
});
