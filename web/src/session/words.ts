import { catalogue } from "../i18n/catalogue";

export const words = catalogue({
  yourTurn: { en: "Your turn", fr: "À vous de jouer" },
  over: { en: "Game over", fr: "Partie terminée" },
  offline: { en: "Offline. Trying to reconnect…", fr: "Hors ligne. Reconnexion en cours…" },
  lent: { en: "A bot ({bot}) is playing for {who}.", fr: "Un robot ({bot}) joue pour {who}." },
  takeBack: { en: "Take my seat back", fr: "Reprendre ma place" },
});
