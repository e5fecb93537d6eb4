import { catalogue } from "../../i18n/catalogue";

export const words = catalogue({
  used: { en: "Time used", fr: "Temps utilisé" },
  minutes: { en: "{n} min", fr: "{n} min" },
  hours: { en: "{n} h", fr: "{n} h" },
  days: { en: "{n} {n|day|days}", fr: "{n} {n|jour|jours}" },
  shortDays: { en: "{n} d", fr: "{n} j" },
  limit: { en: "Time for a turn", fr: "Temps par tour" },
  noLimit: { en: "No limit", fr: "Sans limite" },
  noLimitLine: { en: "A turn may take any time.", fr: "Un tour dure le temps qu'il faut." },
  limitLine: {
    en: "After {time}, any other player can have a bot play that turn.",
    fr: "Après {time}, tout autre joueur peut faire jouer ce tour par un robot.",
  },
  youHave: { en: "You have {time} for this turn.", fr: "Il vous reste {time} pour ce tour." },
  has: { en: "{who} has {time} for this turn.", fr: "Il reste {time} à {who} pour ce tour." },
  youAreLate: {
    en: "Time is up: the others can have a bot play this turn.",
    fr: "Temps écoulé : les autres peuvent faire jouer ce tour par un robot.",
  },
  isLate: { en: "{who} is out of time.", fr: "{who} a dépassé son temps." },
  hurry: { en: "Have a bot play this turn", fr: "Faire jouer ce tour par un robot" },
});
