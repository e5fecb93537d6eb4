import { catalogue } from "../../i18n/catalogue";

export const words = catalogue({
  menu: { en: "Menu", fr: "Menu" },
  speed: { en: "Speed of others' turns", fr: "Vitesse des tours adverses" },
  preferences: { en: "Preferences", fr: "Préférences" },
  skipEnd: { en: "End my turn by itself", fr: "Finir mon tour automatiquement" },
  skipEndLine: {
    en: "When only purse, reroll and adjust remain.",
    fr: "S'il ne reste que bourse, relance et dé ±1.",
  },
  sound: { en: "Chime on my turn", fr: "Carillon à mon tour" },
  notify: { en: "Notify me on my turn", fr: "Notification à mon tour" },
  notifyRefused: {
    en: "The browser blocks notifications for this site. Allow them in its settings.",
    fr: "Le navigateur bloque les notifications de ce site. Autorisez-les dans ses réglages.",
  },
  atTable: { en: "At this table", fr: "À cette table" },
  deedFor: { en: "{deed}: {who}", fr: "{deed} : {who}" },
  handOverFor: { en: "A bot for {who}", fr: "Un robot pour {who}" },
  handOverLine: {
    en: "The player can take the seat back at any time.",
    fr: "Le joueur peut reprendre sa place à tout moment.",
  },
  handOverLast: {
    en: "No person will be playing, so the game waits until somebody takes their seat back, or has the bots finish it.",
    fr: "Plus personne ne jouera : la partie attendra que quelqu'un reprenne sa place, ou la fasse finir par les robots.",
  },
  freeOf: { en: "Free the seat of {who}?", fr: "Libérer la place : {who} ?" },
  freeLine: {
    en: "Anybody who has the invitation can then take it.",
    fr: "Toute personne qui a l'invitation pourra la prendre.",
  },
  reissueFor: { en: "New link for {who}", fr: "Nouveau lien pour {who}" },
  reissueLine: {
    en: "For a player who has lost their seat. Its old link stops working. Everybody is told, now and whenever the new link is opened.",
    fr: "Pour une personne qui a perdu sa place. Son ancien lien cesse de fonctionner. Toute la table en est informée, maintenant et à chaque ouverture du nouveau lien.",
  },
  reissueConfirm: { en: "Make the link", fr: "Créer le lien" },
  reissued: {
    en: "Send this to {who} alone: whoever opens it plays that seat and sees its goals.",
    fr: "Envoyez-le à {who}, et à personne d'autre : quiconque l'ouvre joue à cette place et voit ses objectifs.",
  },
  handOverConfirm: { en: "Hand over the seat", fr: "Confier la place" },
  seatLink: { en: "My seat on another device", fr: "Ma place sur un autre appareil" },
  seatLinkOf: { en: "Private link: {who}", fr: "Lien privé : {who}" },
  seatLinkLine: {
    en: "Keep this link to yourself: whoever opens it plays in your place and sees your goals.",
    fr: "Gardez ce lien pour vous : quiconque l'ouvre joue à votre place et voit vos objectifs.",
  },
  watchLink: { en: "Link for spectators", fr: "Lien pour les spectateurs" },
  watchLinkLine: {
    en: "Spectators see the game live, and nobody's goals.",
    fr: "Les spectateurs suivent la partie en direct, sans voir aucun objectif.",
  },
  study: { en: "Replay and review", fr: "Revoir et analyser" },
  studyHelps: {
    en: "If you open it before the end, this game will not count towards your level.",
    fr: "Si vous l'ouvrez avant la fin, cette partie ne comptera pas pour votre niveau.",
  },
  fromRecord: {
    en: "This game was started from a record: its maker may know the deal.",
    fr: "Cette partie reprend un enregistrement : la personne qui l'a créée peut connaître la donne.",
  },
});

export const deeds = catalogue({
  handOver: { en: "Let a bot play", fr: "Mettre un robot" },
  free: { en: "Free the seat", fr: "Libérer la place" },
  reissue: { en: "New link", fr: "Nouveau lien" },
});

export const speeds = catalogue({
  slow: { en: "Slow", fr: "Lente" },
  normal: { en: "Normal", fr: "Normale" },
  fast: { en: "Fast", fr: "Rapide" },
  instant: { en: "At once", fr: "Immédiate" },
});

export const states = catalogue({
  open: { en: "Free seat", fr: "Place libre" },
  here: { en: "At this screen", fr: "Sur cet écran" },
  connected: { en: "Connected", fr: "En ligne" },
  away: { en: "Not connected", fr: "Hors ligne" },
  bot: { en: "Bot: {bot}", fr: "Robot : {bot}" },
});
