import { catalogue } from "../../i18n/catalogue";

export const titles = catalogue({
  contract: { en: "Contract", fr: "Contrat" },
  starting: { en: "Starting contract", fr: "Contrat de départ" },
  goal: { en: "Goal card", fr: "Carte objectif" },
  tile: { en: "Bonus tile", fr: "Tuile bonus" },
  income: { en: "Income tile", fr: "Tuile revenus" },
  row: { en: "Grand Bazaar: {row}", fr: "Grand Bazar : {row}" },
  reroll: { en: "Reroll", fr: "Relancer" },
  adjust: { en: "Adjust a die", fr: "Modifier un dé" },
  black: { en: "Black die", fr: "Dé noir" },
  special: { en: "Special pile", fr: "Pile spéciale" },
  toll: { en: "Toll", fr: "Péage" },
  fee: { en: "Fee", fr: "Frais" },
  rounds: { en: "Rounds", fr: "Manches" },
  next_start: { en: "Next start player", fr: "Prochain premier joueur" },
  posts: { en: "Trading posts left", fr: "Comptoirs restants" },
  completed: { en: "Completed contracts", fr: "Contrats remplis" },
  goals: { en: "Goal places", fr: "Lieux objectifs" },
  score: { en: "If the game ended now", fr: "Si la partie finissait ici" },
});

export const lines = catalogue({
  contract: {
    en: "Hand in {cost} to receive {reward}.",
    fr: "Livrez {cost} pour recevoir {reward}.",
  },
  contractWhen: {
    en: "Completing it takes no die: do it before or after your action.",
    fr: "Le remplir ne demande aucun dé : faites-le avant ou après votre action.",
  },
  goal: {
    en: "Worth {n} points at the end if you have a trading post in both {first} and {second}.",
    fr: "Rapporte {n} PV à la fin si vous avez un comptoir à {first} et à {second}.",
  },
  goals: {
    en: "Reaching 1, 2, 3 or 4 different places of your two secret goal cards adds {points} points at the end.",
    fr: "Atteindre 1, 2, 3 ou 4 lieux différents de vos deux objectifs secrets ajoute {points} PV à la fin.",
  },
  tile: {
    en: "The first player to place a trading post in this city receives {reward}.",
    fr: "Le premier joueur à poser un comptoir dans cette cité reçoit {reward}.",
  },
  income: {
    en: "A trading post in this town brings {reward}, at once and at the start of every round.",
    fr: "Un comptoir dans cette ville rapporte {reward}, aussitôt puis au début de chaque manche.",
  },
  cardUse: {
    en: "Takes 1 die a round. You need a trading post in its city, placed before this turn.",
    fr: "Reçoit 1 dé par manche. Il vous faut un comptoir dans sa cité, posé avant ce tour.",
  },
  perPip: { en: "Receive {reward} times the die's value.", fr: "Recevez {reward} fois la valeur du dé." },
  byValue: { en: "With a {value}: {reward}.", fr: "Avec un {value} : {reward}." },
  byValues: { en: "With {from} to {to}: {reward}.", fr: "De {from} à {to} : {reward}." },
  post: {
    en: "Receive {reward} for each of your trading posts on the map, counting at most the die's value.",
    fr: "Recevez {reward} par comptoir posé, dans la limite de la valeur du dé.",
  },
  completed: {
    en: "Receive {reward} for each contract you have completed, counting at most the die's value.",
    fr: "Recevez {reward} par contrat rempli, dans la limite de la valeur du dé.",
  },
  trade: { en: "Pay {pay} for {get}.", fr: "Payez {pay} pour {get}." },
  times: {
    en: "× means: up to as many times as the die's value.",
    fr: "× signifie : jusqu'à autant de fois que la valeur du dé.",
  },
  mix: { en: "You may mix these trades.", fr: "Vous pouvez panacher ces échanges." },
  oneTrade: { en: "Choose one of the two trades.", fr: "Choisissez l'un des deux échanges." },
  eachTown: { en: "Each town pays only once.", fr: "Chaque ville ne paie qu'une fois." },
  coins: {
    en: "Place 1 die of any value: {reward}.",
    fr: "Placez 1 dé, de n'importe quelle valeur : {reward}.",
  },
  row: {
    en: "Place {n} {n|die|dice}, and take any reward of this row up to {n|its value|the lowest of them}.",
    fr: "Placez {n} {n|dé|dés} et prenez un lot de cette rangée, jusqu'à {n|sa valeur|la valeur du plus faible}.",
  },
  bazaar: {
    en: "Each row sells one kind of thing, for 1, 2 or 3 dice. The lowest die says how far along you may take.",
    fr: "Chaque rangée vend une denrée, pour 1, 2 ou 3 dés. Le dé le plus faible dit jusqu'où vous servir.",
  },
  blue: {
    en: "A blue space can be used again, for a fee, but only once a round with dice of your colour.",
    fr: "Une case bleue peut resservir, moyennant des frais, mais une seule fois par manche avec votre couleur.",
  },
  khan: {
    en: "Place 1 die, at least as high as the one before it: {reward}. No fee.",
    fr: "Placez 1 dé, au moins égal au précédent : {reward}. Aucuns frais.",
  },
  contracts: {
    en: "Place 1 die, and take 1 or 2 contracts from the places up to its value. You can hold two.",
    fr: "Placez 1 dé et prenez 1 ou 2 contrats, sur les cases jusqu'à sa valeur. Vous pouvez en garder deux.",
  },
  travel: {
    en: "Place 2 dice: the lower is how many steps you may make. The fare for 1 to 6 steps is {fares} coins, plus the tolls.",
    fr: "Placez 2 dés : le plus faible donne vos étapes. La taxe pour 1 à 6 étapes est de {fares} pièces, plus les péages.",
  },
  next_start: {
    en: "The last player to use the travel space starts the next round.",
    fr: "Le dernier joueur à utiliser la case Voyage commence la manche suivante.",
  },
  bonus: {
    en: "A bonus action: it comes on top of your main action.",
    fr: "Action complémentaire : elle s'ajoute à votre action principale.",
  },
  purse: { en: "Give up 1 die for {reward}.", fr: "Laissez 1 dé contre {reward}." },
  reroll: {
    en: "Pay {price} to roll one of your dice again.",
    fr: "Payez {price} pour relancer un de vos dés.",
  },
  adjust: {
    en: "Pay {price} to turn one of your dice up or down by 1.",
    fr: "Payez {price} pour monter ou baisser un de vos dés de 1.",
  },
  black: {
    en: "Once a turn, pay {price} for one more die this round. It has no colour, so it can go where you already are.",
    fr: "Une fois par tour, payez {price} pour un dé de plus cette manche. Sans couleur, il peut aller là où vous êtes déjà.",
  },
  special: {
    en: "Rewards draw from its top, and it refills an empty row. Discarded contracts go under it.",
    fr: "Les récompenses y piochent, et elle regarnit une rangée vide. Les contrats défaussés vont dessous.",
  },
  toll: {
    en: "Paid each time you take this route, on free steps too.",
    fr: "Dû à chaque passage sur cette route, même lors d'une étape gratuite.",
  },
  fee: {
    en: "Using an occupied blue space costs as many coins as your lowest die.",
    fr: "Utiliser une case bleue occupée coûte autant de pièces que votre dé le plus faible.",
  },
  rounds: {
    en: "The game lasts five rounds. A round ends when nobody has dice left.",
    fr: "La partie dure cinq manches. Une manche finit quand plus personne n'a de dés.",
  },
  posts: {
    en: "Placing your 8th trading post scores {eighth} points, and your 9th {ninth}.",
    fr: "Poser votre 8e comptoir rapporte {eighth} PV, et le 9e {ninth} PV.",
  },
  most: {
    en: "Whoever has completed the most contracts at the end scores {vp} points.",
    fr: "Qui a rempli le plus de contrats à la fin marque {vp} PV.",
  },
  score: {
    en: "Points so far, with coins, Beijing, goods and the most contracts. It counts only the goals that you can see.",
    fr: "Les PV acquis, plus les pièces, Pékin, les marchandises et la majorité de contrats. Seuls comptent les objectifs que vous voyez.",
  },
});

export const placeLines = catalogue({
  start: {
    en: "Where journeys begin. It takes no trading posts.",
    fr: "Le point de départ. On n'y pose pas de comptoir.",
  },
  oasis: {
    en: "A stop on the way. It takes no trading posts.",
    fr: "Une halte sur la route. On n'y pose pas de comptoir.",
  },
  city: {
    en: "End a journey in this city to place a trading post, which lets you use its cards.",
    fr: "Terminez un voyage dans cette cité pour y poser un comptoir, qui vous ouvre ses cartes.",
  },
  town: {
    en: "End a journey in this town to place a trading post, which brings its income every round.",
    fr: "Terminez un voyage dans cette ville pour y poser un comptoir, qui rapporte ses revenus à chaque manche.",
  },
  beijing: {
    en: "Trading posts here score {points} points at the end, in order of arrival, and 1 point for every {n} goods left.",
    fr: "Les comptoirs y valent {points} PV à la fin, par ordre d'arrivée, et 1 PV pour {n} marchandises restantes.",
  },
});

export const itemLines = catalogue({
  coin: {
    en: "Coins pay for fees and journeys. Every {n} left at the end score 1 point.",
    fr: "Les pièces paient les frais et les voyages. À la fin, {n} pièces valent 1 PV.",
  },
  camel: {
    en: "Camels pay for contracts and tolls, and to change your dice.",
    fr: "Les chameaux servent aux contrats, aux péages et à modifier vos dés.",
  },
  good: {
    en: "Pepper, silk and gold are the three goods. Contracts and city cards ask for them.",
    fr: "Poivre, soie et or sont les trois marchandises. Les contrats et les cartes cité en demandent.",
  },
  vp: { en: "Victory points: the most wins.", fr: "Points de victoire : qui en a le plus l'emporte." },
});

export const characterLines = catalogue({
  raschid: {
    en: "He never rolls: he sets each die to the value he likes as he places it.",
    fr: "Il ne lance jamais ses dés : il choisit leur valeur en les plaçant.",
  },
  matteo: {
    en: "Each round he has a sixth die, the white one, and draws a contract from the special pile.",
    fr: "À chaque manche, il a un sixième dé, le blanc, et pioche un contrat de la pile spéciale.",
  },
  berke: {
    en: "He pays no fee on occupied spaces.",
    fr: "Il ne paie aucuns frais sur les cases occupées.",
  },
  mercator: {
    en: "When a rival uses a Bazaar row, he gets {n} of its kind. With up to {khanPlayers} players, also {khan} when one visits the Khan; with {coinsPlayers}, also {coins} when the other takes coins.",
    fr: "Quand un rival utilise une rangée du Bazar, il reçoit {n} de sa denrée. Jusqu'à {khanPlayers} joueurs, aussi {khan} quand on va chez le Khan ; à {coinsPlayers}, aussi {coins} quand l'autre prend des pièces.",
  },
  kubilai: {
    en: "He starts in Beijing, with a trading post already on its {vp}-point slot.",
    fr: "Il commence à Pékin, avec un comptoir déjà posé sur la case à {vp} PV.",
  },
  polos: {
    en: "They have two figures, which share a journey's steps, and get {income} each round.",
    fr: "Ils ont deux figurines, qui se partagent les étapes d'un voyage, et reçoivent {income} par manche.",
  },
  wilhelm: {
    en: "He leaves a trading post in every town and city he passes through. He has {n}, and the last scores {vp} more points.",
    fr: "Il pose un comptoir dans chaque ville ou cité traversée. Il en a {n}, et le dernier rapporte {vp} PV de plus.",
  },
  carpini: {
    en: "One step takes him from any oasis to any other, with no toll. He gets {income} each round.",
    fr: "Une étape le mène d'une oasis à n'importe quelle autre, sans péage. Il reçoit {income} par manche.",
  },
});
