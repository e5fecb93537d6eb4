import { catalogue } from "../../i18n/catalogue";

/** What somebody else is doing, by phase. */
export const waiting = catalogue({
  choose: { en: "{who} is choosing a character…", fr: "{who} choisit un personnage…" },
  keep: { en: "{who} is choosing goals…", fr: "{who} choisit ses objectifs…" },
  income: { en: "{who} is taking income…", fr: "{who} perçoit ses revenus…" },
  roll: { en: "{who} is rolling…", fr: "{who} lance ses dés…" },
  compensation: { en: "{who} is making up for low dice…", fr: "{who} compense ses petits dés…" },
  turn: { en: "{who} is playing…", fr: "{who} joue…" },
  over: { en: "The game is over.", fr: "La partie est finie." },
});

export const asks = catalogue({
  yours: { en: "Your turn.", fr: "À vous." },
  action: { en: "Pick dice, then a space.", fr: "Choisissez des dés, puis une case." },
  place: { en: "Place {dice} on a lit space.", fr: "Placez {dice} sur une case éclairée." },
  placeValue: {
    en: "Place {dice} (value {n}) on a lit space.",
    fr: "Placez {dice} (valeur {n}) sur une case éclairée.",
  },
  placeMore: { en: "No space takes just {dice}.", fr: "Aucune case ne prend {dice} tel quel." },
  dice: { en: "Pick {n} {n|die|dice}.", fr: "Choisissez {n} {n|dé|dés}." },
  moreDice: { en: "Pick {n} more {n|die|dice}.", fr: "Choisissez encore {n} {n|dé|dés}." },
  value: { en: "Which value?", fr: "Quelle valeur ?" },
  end: {
    en: "End your turn, or take a bonus action.",
    fr: "Finissez le tour, ou faites une action complémentaire.",
  },
  completable: { en: "You can complete a contract.", fr: "Vous pouvez remplir un contrat." },
  forgotten: {
    en: "Last turn of the round: you can still complete a contract!",
    fr: "Dernier tour de la manche : vous pouvez encore remplir un contrat !",
  },
  choose: { en: "Choose your character.", fr: "Choisissez votre personnage." },
  keep: {
    en: "Keep 2 of these 4 goals: their places show on the map.",
    fr: "Gardez 2 de ces 4 objectifs : leurs lieux s'affichent sur la carte.",
  },
  good: { en: "Choose 1 good.", fr: "Choisissez 1 marchandise." },
  two_goods: { en: "Choose 2 different goods.", fr: "Choisissez 2 marchandises différentes." },
  income: { en: "Which town's income?", fr: "Les revenus de quelle ville ?" },
  discard: { en: "You hold 3 contracts: discard one.", fr: "Vous avez 3 contrats : défaussez-en un." },
  pick: { en: "Take a lit contract.", fr: "Prenez un contrat éclairé." },
  pickMore: { en: "Take a second contract, or stop.", fr: "Prenez un second contrat, ou arrêtez." },
  place_bonus: { en: "Take this place's bonus.", fr: "Prenez le bonus de cette case." },
  compensation: {
    en: "Your dice are {n} short of {sum}: take coins or camels.",
    fr: "Il manque {n} à vos dés pour faire {sum} : prenez pièces ou chameaux.",
  },
  trades: { en: "Up to {n} {n|trade|trades}", fr: "Jusqu'à {n} {n|échange|échanges}" },
  journey: {
    en: "Up to {n} {n|step|steps}: choose a place on the map.",
    fr: "Jusqu'à {n} {n|étape|étapes} : choisissez un lieu sur la carte.",
  },
  freeJourney: {
    en: "{n} free {n|step|steps}: choose a place on the map.",
    fr: "{n} {n|étape gratuite|étapes gratuites} : choisissez un lieu sur la carte.",
  },
  relocate: {
    en: "Which post moves to {place}?",
    fr: "Quel comptoir déplacer à {place} ?",
  },
  remains: { en: "Then {bag}", fr: "Ensuite {bag}" },
});

/** Where a question comes from. */
export const sources = catalogue({
  contract: { en: "Contract completed", fr: "Contrat rempli" },
  town: { en: "Income of {town}", fr: "Revenus : {town}" },
  tile: { en: "Bonus tile", fr: "Tuile bonus" },
  arrival: { en: "On arrival", fr: "À l'arrivée" },
  round: { en: "Income", fr: "Revenus" },
  compensation: { en: "Low roll", fr: "Petits dés" },
});

export const titles = catalogue({
  complete: { en: "Complete the contract", fr: "Remplir le contrat" },
  contract: { en: "Contract", fr: "Contrat" },
  discard: { en: "Discard this contract", fr: "Défausser ce contrat" },
  pick: { en: "Take this contract", fr: "Prendre ce contrat" },
  goals: { en: "Goals", fr: "Objectifs" },
});

export const receipt = catalogue({
  fee: { en: "Fee {coins} to {who}", fr: "Frais {coins} à {who}" },
  bank: { en: "the bank", fr: "la banque" },
  fare: { en: "{n} {n|step|steps} {coins}", fr: "{n} {n|étape|étapes} {coins}" },
  tolls: { en: "Tolls {bag}", fr: "Péage {bag}" },
  free: { en: "free", fr: "gratuit" },
  upToPlace: { en: "1 or 2, up to place {n}", fr: "1 ou 2, jusqu'à la case {n}" },
  upToSteps: { en: "up to {n} {n|step|steps}", fr: "jusqu'à {n} {n|étape|étapes}" },
  upToTrades: { en: "up to {n} {n|trade|trades}", fr: "jusqu'à {n} {n|échange|échanges}" },
  enables: { en: "You can then complete a contract.", fr: "Vous pourrez remplir un contrat." },
  blocks: { en: "blocks {who}", fr: "bloque {who}" },
  share: { en: "{who} gets {bag}", fr: "{who} reçoit {bag}" },
  mostPoints: { en: "{n} places, up to {points}", fr: "{n} lieux, jusqu'à {points}" },
  noPost: { en: "No new post here.", fr: "Pas de nouveau comptoir ici." },
  starts: { en: "You would start round {n}.", fr: "Vous ouvririez la manche {n}." },
  stepsLeft: { en: "{n} {n|step|steps} left.", fr: "Encore {n} {n|étape|étapes}." },
  toMove: { en: "{n} {n|post|posts} must move", fr: "{n} {n|comptoir|comptoirs} à déplacer" },
  via: { en: "Via {place}", fr: "Par {place}" },
  from: { en: "From {place}", fr: "Depuis {place}" },
  detour: { en: "Detour via {places}", fr: "Détour par {places}" },
  both: { en: "Both figures", fr: "Les deux figurines" },
  placeBonus: { en: "{coins} or {camels}", fr: "{coins} ou {camels}" },
  thenDiscard: { en: "You will discard one of yours.", fr: "Vous défausserez un des vôtres." },
  direct: { en: "Direct", fr: "Direct" },
  loses: { en: "loses", fr: "perd" },
  losesNothing: { en: "loses nothing", fr: "ne perd rien" },
  cards: { en: "{n} {n|card|cards}", fr: "{n} {n|carte|cartes}" },
  needed: { en: "{n} needed", fr: "il en manque {n}" },
  roll: { en: "Rolls a die: no undo", fr: "Lance un dé : sans retour" },
  draw: { en: "Draws a contract: no undo", fr: "Pioche un contrat : sans retour" },
  round: { en: "Ends the round: no undo", fr: "Clôt la manche : sans retour" },
  start: { en: "Starts the game: no undo", fr: "Lance la partie : sans retour" },
  goals: { en: "No undo", fr: "Sans retour" },
});

export const buttons = catalogue({
  confirm: { en: "Confirm", fr: "Valider" },
  end: { en: "End turn", fr: "Finir le tour" },
  endAnyway: { en: "End anyway", fr: "Finir malgré tout" },
  stop: { en: "Stop here", fr: "C'est tout" },
  go: { en: "Set off", fr: "Partir" },
  stay: { en: "Stay here", fr: "Rester ici" },
  goOn: { en: "Continue", fr: "Continuer" },
  trade: { en: "Trade", fr: "Échanger" },
  back: { en: "Back", fr: "Retour" },
  undo: { en: "Undo", fr: "Annuler" },
  restart: { en: "Restart my turn", fr: "Refaire mon tour" },
  takeBack: { en: "Take back my turn", fr: "Revenir sur mon tour" },
  skip: { en: "Skip", fr: "Abréger" },
  hint: { en: "Hint", fr: "Conseil" },
  more: { en: "One more: {what}", fr: "Un de plus : {what}" },
  fewer: { en: "One fewer: {what}", fr: "Un de moins : {what}" },
  most: { en: "Max", fr: "Max" },
  trading: { en: "{pay} for {get}", fr: "{pay} contre {get}" },
});

export const hints = catalogue({
  best: { en: "The coach's choice", fr: "Le choix du conseiller" },
  secret: {
    en: "The coach plays for your goals, so its advice would give them away.",
    fr: "Le conseiller tient compte de vos objectifs : son avis les trahirait.",
  },
  reveal: { en: "Show it, and my goals", fr: "Le voir, avec mes objectifs" },
});
