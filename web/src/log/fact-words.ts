import { catalogue } from "../i18n/catalogue";

export const facts = catalogue({
  completes: {
    en: "Completes a contract worth {vp} {vp|point|points}.",
    fr: "Remplit un contrat à {vp} PV.",
  },
  reaches_goal: { en: "Reaches {place}, one of your goals.", fr: "Atteint {place}, un de vos objectifs." },
  reaches_beijing: {
    en: "Reaches Beijing, for {vp} {vp|point|points} at the end.",
    fr: "Atteint Pékin, pour {vp} PV à la fin.",
  },
  opens_income: {
    en: "{place} will bring {bag} every round.",
    fr: "{place} rapportera {bag} à chaque manche.",
  },
  opens_cards: { en: "Opens the city cards of {place}.", fr: "{place} vous ouvre ses cartes cité." },
  takes_tile: { en: "First to reach {place}: {bag}.", fr: "Arrive en premier à {place} : {bag}." },
  nears_goal: {
    en: "Comes within {steps} {steps|step|steps} of {place}, one of your goals.",
    fr: "{place}, un de vos objectifs, n'est plus qu'à {steps} {steps|étape|étapes}.",
  },
  enables: { en: "Makes a contract ready to complete.", fr: "Permet de remplir un contrat." },
  supplies: { en: "Brings {bag} towards a contract.", fr: "Apporte {bag} pour un contrat." },
  takes_contract: { en: "Takes a contract worth {vp} {vp|point|points}.", fr: "Prend un contrat à {vp} PV." },
  scores: { en: "Scores {vp} {vp|point|points}.", fr: "Rapporte {vp} PV." },
  gains: { en: "Brings {bag}.", fr: "Rapporte {bag}." },
  extra_die: { en: "Gives one more die this round.", fr: "Donne un dé de plus pour cette manche." },
  rerolls: { en: "Tries for better than a {value}.", fr: "Tente de faire mieux qu'un {value}." },
  starts_next_round: { en: "You would start the next round.", fr: "Vous ouvririez la manche suivante." },
  chooses: { en: "{character} suits this board.", fr: "{character} : un bon choix sur ce plateau." },
  keeps: {
    en: "These goals can bring up to {most_vp} points.",
    fr: "Ces objectifs peuvent rapporter {most_vp} PV.",
  },
  saves: { en: "No other action is worth its cost.", fr: "Aucune autre action n'en vaut la peine." },
});

/** Several facts of one code. */
export const together = catalogue({
  completes: { en: "Completes {n} contracts, worth {points}.", fr: "Remplit {n} contrats, à {points}." },
  takes_contract: { en: "Takes {n} contracts, worth {points}.", fr: "Prend {n} contrats, à {points}." },
});
