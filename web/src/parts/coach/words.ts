import { catalogue } from "../../i18n/catalogue";

export const words = catalogue({
  plan: { en: "The coach's plan", fr: "Le plan du conseiller" },
  rounds: { en: "Round", fr: "Manche" },
  post: { en: "{place} in round {n}, {chance}", fr: "{place} en manche {n}, {chance}" },
  noPost: { en: "No new post in sight.", fr: "Aucun nouveau comptoir en vue." },
  completed: {
    en: "{amount} {n|contract|contracts} by the end",
    fr: "{amount} {n|contrat|contrats} à la fin",
  },
  inRound: { en: "R{n}", fr: "M{n}" },
  best: { en: "Best", fr: "Top" },
  own: { en: "Your line", fr: "Votre ligne" },
  recorded: { en: "Played", fr: "Joué" },
  expected: { en: "Expected final score: {n}", fr: "Score final attendu : {n}" },
  chance: { en: "{chance} to win", fr: "{chance} de victoire" },
  explaining: {
    en: "Playing it out, to tell you why…",
    fr: "Le conseiller joue la suite, pour vous dire pourquoi…",
  },
  follow: { en: "Play it", fr: "Jouer" },
  justEnd: { en: "End your turn.", fr: "Finissez votre tour." },
  justStop: { en: "Stop here.", fr: "Arrêtez-vous là." },
  compare: { en: "Compare", fr: "Comparer" },
  comparison: { en: "Two turns compared", fr: "Deux tours comparés" },
  turn: { en: "Turn {rank}", fr: "Tour {rank}" },
  left: { en: "First turn", fr: "Premier tour" },
  right: { en: "Second turn", fr: "Second tour" },
  leads: {
    en: "Turn {rank} is better by {points} {n|point|points}, give or take {margin}.",
    fr: "Le tour {rank} gagne {points} {n|point|points}, à {margin} près.",
  },
  level: { en: "The two are about equal.", fr: "Les deux se valent à peu près." },
  advantages: { en: "In its favour", fr: "En sa faveur" },
  nothing: { en: "Nothing stands out.", fr: "Rien de saillant." },
});
