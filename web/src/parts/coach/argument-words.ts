import { catalogue } from "../../i18n/catalogue";

export const causes = catalogue({
  keeps: { en: "keeps {bag}", fr: "garde {bag}" },
  gets: { en: "leaves you {bag} more", fr: "vous laisse {bag} de plus" },
  keeps_dice: { en: "keeps {dice}", fr: "garde {dice}" },
  more_dice: { en: "leaves you more dice", fr: "vous laisse plus de dés" },
  better_dice: { en: "leaves you higher dice", fr: "vous laisse de meilleurs dés" },
  moves_to: { en: "takes you further on your way", fr: "vous fait avancer" },
  takes_contract: { en: "takes a contract worth {vp} {vp|point|points}", fr: "prend un contrat à {vp} PV" },
  keeps_contract: {
    en: "keeps your contract worth {vp} {vp|point|points}",
    fr: "garde votre contrat à {vp} PV",
  },
  goes_first: {
    en: "uses the {space} space before a rival does",
    fr: "prend la case {space} avant un rival",
  },
  leaves_open: { en: "saves the {space} space for later", fr: "garde la case {space} pour plus tard" },
  occupies: { en: "puts a fee on the {space} space", fr: "rend la case {space} payante" },
});

export const effects = catalogue({
  reaches: { en: "you reach {place}{note} {when} {odds}", fr: "vous atteignez {place}{note} {when} {odds}" },
  completes: {
    en: "you complete the contract worth {vp} {vp|point|points} {when} {odds}",
    fr: "vous remplissez le contrat à {vp} PV {when} {odds}",
  },
  uses_card: {
    en: "you use a card in {place} {when} {odds}",
    fr: "vous utilisez une carte à {place} {when} {odds}",
  },
  takes_tile: {
    en: "you are first in {place}, for {bag} {odds}",
    fr: "vous arrivez en tête à {place}, pour {bag} {odds}",
  },
  black_die: {
    en: "you can buy a black die this round {odds}",
    fr: "vous pouvez acheter un dé noir cette manche {odds}",
  },
  starts_next_round: { en: "you start the next round {odds}", fr: "vous ouvrez la manche suivante {odds}" },
  most_contracts: {
    en: "you score for the most contracts {odds}",
    fr: "vous marquez la majorité des contrats {odds}",
  },
  actions: {
    en: "you get {amount} {n|action|actions} out of this round, against {against}",
    fr: "vous faites {amount} {n|action|actions} cette manche, contre {against}",
  },
  fees: {
    en: "your fees this round are {amount}, against {against}",
    fr: "vos frais de la manche sont de {amount}, contre {against}",
  },
  beijing: {
    en: "your slot in Beijing scores {amount}, against {against}",
    fr: "votre place à Pékin rapporte {amount} PV, contre {against}",
  },
  goals: {
    en: "your goals score {amount}, against {against}",
    fr: "vos objectifs rapportent {amount} PV, contre {against}",
  },
  leftovers: {
    en: "your last coins and goods score {amount}, against {against}",
    fr: "vos pièces et marchandises restantes rapportent {amount} PV, contre {against}",
  },
  contracts: {
    en: "contracts still bring you {amount} points, against {against}",
    fr: "les contrats vous rapportent encore {amount} PV, contre {against}",
  },
  points: {
    en: "you end on {amount} points, against {against}",
    fr: "vous finissez à {amount} PV, contre {against}",
  },
  contract_first: {
    en: "you get that contract before {rival}, who would take it ({chance})",
    fr: "vous prenez ce contrat avant {rival}, qui le prendrait ({chance})",
  },
  card_first: {
    en: "you use that card before {rival}, who would take it ({chance})",
    fr: "vous utilisez cette carte avant {rival}, qui la prendrait ({chance})",
  },
  place_first: {
    en: "you get to {place} before {rival}, who would be first ({chance})",
    fr: "vous arrivez à {place} avant {rival}, qui vous devancerait ({chance})",
  },
  hinders: {
    en: "{rival} is less likely to reach {place} this round {odds}",
    fr: "{rival} a moins de chances d'atteindre {place} cette manche {odds}",
  },
  stock: {
    en: "you end the round with {more} more{less}",
    fr: "vous finissez la manche avec {more} de plus{less}",
  },
  route: { en: "your route is {places}", fr: "votre route passe par {places}" },
  cards: {
    en: "you make good use of the {n|card|cards} in {places}",
    fr: "vous profitez {n|de la carte|des cartes} à {places}",
  },
});

export const whens = catalogue({
  now: { en: "now", fr: "tout de suite" },
  this_round: { en: "this round", fr: "cette manche" },
  next_round: { en: "by next round", fr: "d'ici la manche suivante" },
  later: { en: "by round {n}", fr: "d'ici la manche {n}" },
  game: { en: "before the end", fr: "avant la fin" },
});

export const words = catalogue({
  so: { en: "{cause}, so {effect}", fr: "{cause} : {effect}" },
  odds: { en: "({chance}, against {against})", fr: "({chance}, contre {against})" },
  otherwise: {
    en: "(otherwise the chance this round is {against})",
    fr: "(sinon, {against} de chances cette manche)",
  },
  goal: { en: "one of your goals", fr: "un de vos objectifs" },
  income: { en: "worth {bag} a round", fr: "qui rapporte {bag} par manche" },
  less: { en: ", and {bag} less", fr: ", et {bag} de moins" },
  die: { en: "a {value}", fr: "un {value}" },
  close: { en: "about equal to the next best idea", fr: "à peu près égal à l'idée suivante" },
  closeToBest: {
    en: "about as good as the coach's choice",
    fr: "à peu près aussi bon que le choix du conseiller",
  },
  but: { en: "but with the coach's choice, {effect}", fr: "mais avec le choix du conseiller, {effect}" },
  butFor: { en: "but for that, {effect}", fr: "sans cela, {effect}" },
  diffuse: {
    en: "no one thing stands out: small gains add up",
    fr: "rien ne ressort seul : de petits gains s'additionnent",
  },
});
