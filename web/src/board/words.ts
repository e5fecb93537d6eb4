import { catalogue } from "../i18n/catalogue";

export const words = catalogue({
  title: { en: "The Voyages of Marco Polo", fr: "Les Voyages de Marco Polo" },
  final: { en: "Cannot be undone", fr: "Ne pourra pas être annulé" },
  mat: { en: "Your pieces", fr: "Votre plateau" },
  parts: { en: "Parts of the table", fr: "Parties de la table" },
  round: { en: "Round", fr: "Manche" },
  bonus: { en: "Bonus", fr: "Bonus" },
  or: { en: "or", fr: "ou" },
});

export const tabs = catalogue({
  actions: { en: "Actions", fr: "Actions" },
  map: { en: "Map", fr: "Carte" },
  contracts: { en: "Contracts", fr: "Contrats" },
  players: { en: "Players", fr: "Joueurs" },
});
