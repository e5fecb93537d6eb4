import { catalogue } from "../../i18n/catalogue";

export const words = catalogue({
  map: { en: "Map", fr: "Carte" },
  level: { en: "{row}, level {n}", fr: "{row}, niveau {n}" },
  offered: { en: "Place {n} of the row. {text}", fr: "Case {n} de la rangée. {text}" },
  placeBonus: {
    en: "Comes with {n} {n|coin|coins} or {n} {n|camel|camels}.",
    fr: "Donne en plus {n} {n|pièce|pièces} ou {n} {n|chameau|chameaux}.",
  },
  noRoom: {
    en: "To take it, you must discard one of yours.",
    fr: "Pour le prendre, il faut défausser un des vôtres.",
  },
  oneOrTwo: { en: "1 or 2", fr: "1 ou 2" },
  special: { en: "Special pile", fr: "Pile spéciale" },
  specialKnown: {
    en: "{unseen} unseen on top, then {known} that everybody has seen.",
    fr: "{unseen} face cachée au-dessus, puis {known} que tout le monde a vus.",
  },
  specialNext: { en: "On top: {text}", fr: "Sur le dessus : {text}" },
  taken: { en: "dice of {who}", fr: "dés de {who}" },
  posts: { en: "trading posts: {who}", fr: "comptoirs : {who}" },
  figures: { en: "travellers: {who}", fr: "voyageurs : {who}" },
  goal: { en: "one of your goals", fr: "l'un de vos objectifs" },
  wholeMap: { en: "Whole map", fr: "Tout voir" },
  closer: { en: "Closer", fr: "Agrandir" },
});
