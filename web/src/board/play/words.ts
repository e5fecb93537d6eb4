import { catalogue } from "../../i18n/catalogue";

/** By the server's codes, then the page's own. */
export const reasons = catalogue({
  main_action_done: { en: "One main action a turn", fr: "Une seule action principale par tour" },
  main_action_first: { en: "Place dice first", fr: "Placez d'abord des dés" },
  too_few_dice: { en: "Needs {n} {n|die|dice}", fr: "Il faut {n} {n|dé|dés}" },
  own_colour: { en: "Your colour is already here", fr: "Votre couleur y est déjà" },
  fee: { en: "Fee: {lacks} short", fr: "Frais : il manque {lacks}" },
  occupied: { en: "Already used this round", fr: "Déjà utilisée cette manche" },
  khan_full: { en: "All four slots are taken", fr: "Les quatre cases sont prises" },
  too_low: { en: "Needs a die of at least {n}", fr: "Il faut un dé d'au moins {n}" },
  row_empty: { en: "No contract is left in the row", fr: "Il n'y a plus de contrat" },
  no_step: { en: "{lacks} short for the first step", fr: "Il manque {lacks} pour la première étape" },
  no_post: { en: "Needs your trading post in {city}", fr: "Il vous faut un comptoir à {city}" },
  fresh_post: {
    en: "Your post in {city} opens next turn",
    fr: "Votre comptoir à {city} ouvre au prochain tour",
  },
  no_town: { en: "Needs your trading post in a town", fr: "Il vous faut un comptoir dans une ville" },
  no_completed: { en: "Needs a completed contract", fr: "Il faut avoir rempli un contrat" },
  lacks: { en: "You are {lacks} short", fr: "Il vous manque {lacks}" },
  one_trade_only: { en: "Only one kind of trade", fr: "Un seul type d'échange" },
  no_dice: { en: "You have no dice left", fr: "Vous n'avez plus de dés" },
  never_rolls: { en: "Raschid sets his dice as he likes", fr: "Raschid choisit la valeur de ses dés" },
  already_bought: { en: "One black die a turn", fr: "Un seul dé noir par tour" },
  no_black_dice: { en: "No black die is left this round", fr: "Plus de dé noir cette manche" },
  takes: { en: "Takes just {n} {n|die|dice}", fr: "{n} {n|seul dé|dés seulement}" },
  allTooLow: { en: "Needs {dice} dice of at least {n}", fr: "Il faut {dice} dés d'au moins {n}" },
  feeTooHigh: { en: "You cannot pay the fee", fr: "Vous ne pouvez pas payer les frais" },
  tooFar: { en: "Too far, or too dear", fr: "Trop loin, ou trop cher" },
  answerFirst: { en: "Finish your current choice first", fr: "Terminez d'abord le choix en cours" },
  notNow: { en: "Not now", fr: "Pas maintenant" },
});
