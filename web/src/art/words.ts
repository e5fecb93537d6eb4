/** The few words that are printed on the components. */
import { catalogue } from "../i18n/catalogue";

export const words = catalogue({
  per: { en: "per", fr: "par" },
  or: { en: "or", fr: "ou" },
  first: { en: "1st", fr: "1er" },
  anyIncome: { en: "any town", fr: "au choix" },
  value: { en: "value {value}", fr: "valeur {value}" },
  titleAbove: { en: "The Voyages of", fr: "Les Voyages de" },
  arabianSea: { en: "Arabian Sea", fr: "Mer d'Arabie" },
  bayOfBengal: { en: "Bay of Bengal", fr: "Golfe du Bengale" },
});
