import { catalogue } from "../i18n/catalogue";

export const words = catalogue({
  home: { en: "Home", fr: "Accueil" },
  close: { en: "Close", fr: "Fermer" },
  cancel: { en: "Cancel", fr: "Annuler" },
  language: { en: "Language", fr: "Langue" },
  loading: { en: "Setting the table…", fr: "On prépare la table…" },
  failure: { en: "The caravan has stopped", fr: "La caravane est arrêtée" },
  reload: { en: "Reload", fr: "Recharger" },
  forgetful: {
    en: "This browser blocks the site's data, so a reload would lose your seat. Allow it, or keep the link under “My seat on another device” in the menu.",
    fr: "Ce navigateur bloque les données du site : recharger vous ferait perdre votre place. Autorisez-les, ou gardez le lien « Ma place sur un autre appareil » du menu.",
  },
  credit: {
    en: "The Voyages of Marco Polo is a game by Simone Luciani and Daniele Tascini, published by Hans im Glück. This is an unofficial adaptation, with its own artwork, and not endorsed by them.",
    fr: "Les Voyages de Marco Polo est un jeu de Simone Luciani et Daniele Tascini, édité par Hans im Glück. Ceci est une adaptation non officielle, avec ses propres illustrations, sans leur aval.",
  },
  licences: { en: "Licences", fr: "Licences" },
});
