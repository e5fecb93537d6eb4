import { catalogue } from "../../i18n/catalogue";

export const words = catalogue({
  wins: { en: "{who} {n|wins|win}!", fr: "{who} {n|l'emporte|l'emportent} !" },
  places: { en: "{n} {n|place|places}", fr: "{n} {n|lieu|lieux}" },
  total: { en: "Total", fr: "Total" },
  tie: {
    en: "A tie goes to the most camels, and is shared after that.",
    fr: "En cas d'égalité, les chameaux départagent ; sinon la victoire est partagée.",
  },
  scores: { en: "Scores", fr: "Scores" },
  replay: { en: "Replay", fr: "Revoir" },
  review: { en: "Review", fr: "Analyse" },
  rematch: { en: "Rematch", fr: "Revanche" },
  joinRematch: { en: "Join the rematch", fr: "Aller à la revanche" },
  boardAgain: { en: "This board again", fr: "Rejouer ce plateau" },
  boardAgainLine: {
    en: "The same map, cards and first contracts. Goals, later contracts and dice are new.",
    fr: "Même plateau, mêmes premiers contrats. Les objectifs, les contrats suivants et les dés changent.",
  },
  sameBots: {
    en: "The same bots, unless you pick one.",
    fr: "Les mêmes robots, sauf si vous en choisissez un.",
  },
  against: { en: "Opponents", fr: "Adversaires" },
});

export const rivals = catalogue({
  bots: { en: "Against bots", fr: "Contre des robots" },
  friends: { en: "Invite people", fr: "Inviter des amis" },
});

export const parts = catalogue({
  track: { en: "In play", fr: "En jeu" },
  goals: { en: "Goals", fr: "Objectifs" },
  beijing: { en: "Beijing", fr: "Pékin" },
  goods: { en: "Goods", fr: "Marchandises" },
  contracts: { en: "Contracts", fr: "Contrats" },
  coins: { en: "Coins", fr: "Pièces" },
});

export const partLines = catalogue({
  track: { en: "contracts, cards and posts", fr: "contrats, cartes et comptoirs" },
  goals: { en: "cards met, and places reached", fr: "cartes réussies et lieux atteints" },
  beijing: { en: "10, 7, 4, 1 by order of arrival", fr: "10, 7, 4, 1 par ordre d'arrivée" },
  goods: { en: "1 for 2, with a post in Beijing", fr: "1 pour 2, avec un comptoir à Pékin" },
  contracts: { en: "7 for the most completed", fr: "7 à qui en a rempli le plus" },
  coins: { en: "1 for every 10", fr: "1 pour 10" },
});
