import { catalogue } from "../../i18n/catalogue";

export const words = catalogue({
  push: { en: "Alert me with the page closed", fr: "M'avertir même page fermée" },
  pushLine: {
    en: "Once a turn, for all your games, on this device.",
    fr: "Une fois par tour, pour toutes vos parties, sur cet appareil.",
  },
  noService: {
    en: "The browser cannot reach its notification service. A private window has none.",
    fr: "Le navigateur ne joint pas son service de notifications. Une fenêtre privée n'en a pas.",
  },
  unknownService: {
    en: "This server does not know this browser's notification service. Try another browser.",
    fr: "Ce serveur ne connaît pas le service de notifications de ce navigateur. Essayez-en un autre.",
  },
  due: {
    en: "{n} other {n|game waits|games wait} for you",
    fr: "{n} {n|autre partie vous attend|autres parties vous attendent}",
  },
  next: { en: "Next game", fr: "Partie suivante" },
  away: { en: "The next player is away", fr: "La personne attendue n'est pas là" },
  remind: { en: "Send a reminder", fr: "Envoyer un rappel" },
  remindLine: {
    en: "Send this to {who}, by any app. It holds no secret.",
    fr: "Envoyez ceci à {who}, par la messagerie de votre choix. Il n'y a là aucun secret.",
  },
  message: { en: "Message", fr: "Message" },
  yourTurn: { en: "{who}, it's your turn in Marco Polo:", fr: "{who}, c'est à toi de jouer à Marco Polo :" },
});

export const obstacles = catalogue({
  plainHttp: {
    en: "Nobody can be alerted with the page closed: browsers allow that only at an https:// address.",
    fr: "Personne ne peut être averti page fermée : les navigateurs l'autorisent seulement à une adresse en https://.",
  },
  homeScreen: {
    en: "To be alerted with the page closed, add it to your Home Screen (in the Share menu) and open it from there. This needs iOS 16.4.",
    fr: "Pour recevoir des alertes page fermée, ajoutez-la à l'écran d'accueil (menu Partager) et ouvrez-la de là. Il faut iOS 16.4.",
  },
  unsupported: {
    en: "This browser cannot alert you with the page closed.",
    fr: "Ce navigateur ne peut pas vous avertir page fermée.",
  },
});
