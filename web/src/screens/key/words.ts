import { catalogue } from "../../i18n/catalogue";

export const words = catalogue({
  title: { en: "My games on another device", fr: "Mes parties sur un autre appareil" },
  what: {
    en: "You have no account here, but a secret key, which holds your games, results and analyses. Open its link on another device, and both have everything that either had.",
    fr: "Vous n'avez pas de compte ici, mais une clé secrète, qui garde vos parties, vos résultats et vos analyses. Ouvrez son lien sur un autre appareil : chacun aura tout ce que l'autre avait.",
  },
  show: { en: "Show my private link", fr: "Afficher mon lien privé" },
  link: { en: "My private link", fr: "Mon lien privé" },
  secret: {
    en: "Keep it to yourself: whoever opens it plays all your seats and sees your goals.",
    fr: "Gardez-le pour vous : quiconque l'ouvre joue à toutes vos places et voit vos objectifs.",
  },
  leaked: { en: "Has somebody else seen it?", fr: "Quelqu'un d'autre l'a vu ?" },
  replace: { en: "Replace my key", fr: "Remplacer ma clé" },
  replaceLine: {
    en: "This device keeps everything. The old link, and the links to your seats, stop working. Your other devices will need the new link.",
    fr: "Cet appareil garde tout. L'ancien lien et les liens vers vos places cessent de fonctionner. Vos autres appareils auront besoin du nouveau lien.",
  },
  replaced: { en: "Your key has been replaced.", fr: "Votre clé a été remplacée." },
  adoptTitle: { en: "Is this your own link?", fr: "Ce lien est-il le vôtre ?" },
  adoptLine: {
    en: "This link joins two devices for good: each gets all the games of the other, goals included. Go on only if it comes from a device of your own.",
    fr: "Ce lien réunit deux appareils pour de bon : chacun reçoit toutes les parties de l'autre, objectifs compris. Ne continuez que s'il vient d'un appareil à vous.",
  },
  adopt: { en: "Yes, bring my games here", fr: "Oui, réunir mes parties" },
  adopted: { en: "Your games are on this device too.", fr: "Vos parties sont aussi sur cet appareil." },
  badKey: {
    en: "This link no longer works, or was not copied whole. Show it again on your other device.",
    fr: "Ce lien ne fonctionne plus, ou n'a pas été copié en entier. Affichez-le de nouveau sur votre autre appareil.",
  },
});
