import { catalogue } from "../../i18n/catalogue";

export const words = catalogue({
  title: { en: "A new table", fr: "Nouvelle table" },
  playerCount: { en: "Number of players", fr: "Nombre de joueurs" },
  players: { en: "{n} players", fr: "{n} joueurs" },
  characters: { en: "Characters", fr: "Personnages" },
  toDeal: { en: "A character at random", fr: "Un personnage au hasard" },
  toDraft: { en: "Chooses at the table", fr: "Choisira à table" },
  drafted: { en: "Characters by draft", fr: "Personnages à tour de rôle" },
  whoPlays: { en: "Who plays", fr: "Qui joue" },
  bot: { en: "Strength of the bot", fr: "Force du robot" },
  name: { en: "Name", fr: "Nom" },
  nameWanted: { en: "Name (optional)", fr: "Nom (facultatif)" },
  fee: { en: "Fee rule", fr: "Règle des frais" },
  watchBots: { en: "Watch the bots", fr: "Regarder les robots" },
  nobodyHere: {
    en: "Set one seat to “Here”: that is you.",
    fr: "Mettez une place sur « Ici » : ce sera la vôtre.",
  },
  start: { en: "Start the game", fr: "Commencer la partie" },
  invite: { en: "Create and invite", fr: "Créer et inviter" },
});

export const kinds = catalogue({
  human: { en: "Here", fr: "Ici" },
  open: { en: "Invited", fr: "Invité" },
  bot: { en: "Bot", fr: "Robot" },
});

export const kindLines = catalogue({
  human: {
    en: "Plays at this screen. Several people can share it.",
    fr: "Joue sur cet écran. On peut le partager à plusieurs.",
  },
  open: {
    en: "A friend, on their own device. You get a link to send.",
    fr: "Un ami, sur son propre appareil. Vous aurez un lien à envoyer.",
  },
});

export const botLines = catalogue({
  novice: { en: "Still learning the roads", fr: "Apprend encore le métier" },
  merchant: { en: "Sound, but short-sighted", fr: "Solide, mais voit court" },
  explorer: { en: "Plans ahead, and slips at times", fr: "Voit loin, se trompe parfois" },
  navigator: { en: "Strong, and seldom slips", fr: "Fort, se trompe rarement" },
  master: { en: "The strongest. Never cheats", fr: "Le plus fort. Ne triche jamais" },
});

export const dealings = catalogue({
  random: { en: "Random characters", fr: "Personnages au hasard" },
  first: { en: "First game", fr: "Première partie" },
  draft: { en: "Draft", fr: "À tour de rôle" },
  chosen: { en: "Chosen", fr: "Au choix" },
});

export const dealingLines = catalogue({
  random: { en: "Each player is dealt a character.", fr: "Chacun reçoit un personnage." },
  first: { en: "The characters advised for a first game.", fr: "Les personnages conseillés pour débuter." },
  draft: {
    en: "Characters are picked at the table, last seat first.",
    fr: "On choisit son personnage à table, le dernier joueur d'abord.",
  },
  chosen: { en: "Give each seat its character below.", fr: "Donnez ci-dessous un personnage à chacun." },
});

export const fees = catalogue({
  opponent: { en: "Fees go to the rival", fr: "Frais versés à l'adversaire" },
  bank: { en: "Fees go to the bank", fr: "Frais versés à la banque" },
});

export const feeLines = catalogue({
  opponent: { en: "To whoever was there before you", fr: "À celui qui était là avant vous" },
  bank: { en: "As in the published rulebook", fr: "Comme dans le livret de règles" },
});

export const options = catalogue({
  draw_order: { en: "Draw who starts", fr: "Ordre tiré au sort" },
  goal_choice: { en: "Choice of goals", fr: "Choix des objectifs" },
  random_incomes: { en: "Random incomes", fr: "Revenus au hasard" },
  hints: { en: "Hints", fr: "Conseils" },
});

export const optionLines = catalogue({
  draw_order: { en: "Seats and colours go by lot", fr: "Places et couleurs au hasard" },
  goal_choice: { en: "See four goal cards, keep two", fr: "Quatre cartes, on en garde deux" },
  random_incomes: { en: "The towns' tiles are shuffled", fr: "Les tuiles des villes sont mêlées" },
  hints: { en: "The coach suggests a turn if asked", fr: "Le conseiller propose un tour" },
});
