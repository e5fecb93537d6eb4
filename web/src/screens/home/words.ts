import { catalogue } from "../../i18n/catalogue";

export const words = catalogue({
  pitch: {
    en: "Five dice, five rounds, and the long road from Venice to Beijing.",
    fr: "Cinq dés, cinq manches, et la longue route de Venise à Pékin.",
  },
  playNow: { en: "Play now", fr: "Jouer" },
  playNowLine: { en: "against a gentle opponent", fr: "contre un adversaire indulgent" },
  learn: { en: "Learn to play", fr: "Apprendre à jouer" },
  learnLine: { en: "A guided first game: five minutes", fr: "Une partie guidée : cinq minutes" },
  setUp: { en: "Set up a table", fr: "Créer une table" },
  setUpLine: { en: "Friends, stronger bots, options", fr: "Amis, robots plus forts, options" },
  open: { en: "Open a record", fr: "Ouvrir une partie" },
  opening: { en: "Reading the record…", fr: "Lecture de la partie…" },
  openLine: { en: "Replay and review a saved game", fr: "Revoir et analyser un fichier de partie" },
  plain: {
    en: "The engine could not be compiled on this computer. The rules are the same, but the master is weaker, and the coach does not look ahead. The README, under Installing, says how to mend that.",
    fr: "Le moteur n'a pas pu être compilé sur cet ordinateur. Les règles sont les mêmes, mais le maître est moins fort, et les conseils ne voient pas au-delà du tour. Le README, sous Installation, explique comment y remédier.",
  },
  running: { en: "Games in progress", fr: "Parties en cours" },
  results: { en: "Results", fr: "Résultats" },
  more: { en: "Older results", fr: "Résultats plus anciens" },
  waiting: { en: "Waiting for players", fr: "On attend des joueurs" },
  othersTurn: { en: "Others are playing", fr: "Aux autres de jouer" },
  lent: { en: "A bot is playing for you", fr: "Un robot joue pour vous" },
  paused: { en: "Paused: a bot has your seat", fr: "En pause : un robot a votre place" },
  won: { en: "Victory", fr: "Victoire" },
  lost: { en: "Defeat", fr: "Défaite" },
  resume: { en: "Resume", fr: "Reprendre" },
  delete: { en: "Delete", fr: "Supprimer" },
  deleteTitle: { en: "Delete this game?", fr: "Supprimer cette partie ?" },
  deleteAlone: { en: "It will be gone for good.", fr: "Elle disparaîtra pour de bon." },
  deleteInvited: {
    en: "It will be gone for good, and its invitation will stop working.",
    fr: "Elle disparaîtra pour de bon, et son invitation ne fonctionnera plus.",
  },
  deleteWaiting: {
    en: "Your seat is freed for somebody else. The other players keep the table.",
    fr: "Votre place est libérée pour quelqu'un d'autre. Les autres joueurs gardent la table.",
  },
  deleteShared: {
    en: "It leaves your list for good. The other players keep it.",
    fr: "Elle quitte votre liste pour de bon. Les autres joueurs la gardent.",
  },
  deleteRunning: {
    en: "You give up your seat for good. A bot takes it, so that the others can finish.",
    fr: "Vous quittez votre place pour de bon. Un robot vous remplace, pour que les autres puissent finir.",
  },
});
