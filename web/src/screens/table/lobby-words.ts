import { catalogue } from "../../i18n/catalogue";

export const words = catalogue({
  waiting: {
    en: "Waiting for {n} {n|traveller|travellers}",
    fr: "On attend {n} {n|voyageur|voyageurs}",
  },
  invited: { en: "A seat awaits you", fr: "Une place vous attend" },
  started: { en: "Every seat is taken", fr: "Toutes les places sont prises" },
  starts: {
    en: "The game starts once every seat is taken.",
    fr: "La partie commence dès que toutes les places sont prises.",
  },
  send: {
    en: "Send this invitation to your friends. Each takes a free seat, and needs no account.",
    fr: "Envoyez cette invitation à vos amis. Chacun prend une place libre, sans créer de compte.",
  },
  invitation: { en: "Invitation link", fr: "Lien d'invitation" },
  code: { en: "The link as a QR code", fr: "Le lien en code QR" },
  copy: { en: "Copy", fr: "Copier" },
  copied: { en: "Link copied.", fr: "Lien copié." },
  notCopied: {
    en: "The browser does not let the page copy. The link is selected: copy it yourself.",
    fr: "Le navigateur ne laisse pas la page copier. Le lien est sélectionné : copiez-le vous-même.",
  },
  loopback: {
    en: "For now, only this computer can open this link. To let in phones and computers on your network, stop the program, and start it again with this after its command. Your games are kept. {command}",
    fr: "Pour l'instant, seul cet ordinateur peut ouvrir ce lien. Pour accueillir les téléphones et ordinateurs de votre réseau, arrêtez le programme, et relancez-le en ajoutant ceci à sa commande. Vos parties sont conservées. {command}",
  },
  trouble: { en: "The link does not open?", fr: "Le lien ne s'ouvre pas ?" },
  firewall: {
    en: "The other device must be on the same network as the computer that runs the game, and that computer's firewall must let Python in. On Windows, the network must also be marked as private.",
    fr: "L'autre appareil doit être sur le même réseau que l'ordinateur qui fait tourner le jeu, et le pare-feu de celui-ci doit laisser passer Python. Sous Windows, le réseau doit aussi être marqué comme privé.",
  },
  otherAddress: {
    en: "That computer has several addresses. Try another:",
    fr: "Cet ordinateur a plusieurs adresses. Essayez-en une autre :",
  },
  lostSeat: {
    en: "Is one of them yours, taken in another app or browser? Ask the host for a new link: it is in the table's menu. Or, where you sat down, open “My games on another device” on the home page.",
    fr: "L'une d'elles est la vôtre, prise dans une autre application ou un autre navigateur ? Demandez un nouveau lien à l'hôte : c'est dans le menu de la table. Ou bien, là où vous l'avez prise, ouvrez « Mes parties sur un autre appareil » sur la page d'accueil.",
  },
  rejoin: { en: "Back to your seat", fr: "Retrouvez votre place" },
  rejoinLine: {
    en: "This link was made for a player who had lost their seat. If you take it, you see that seat's goals, and everybody at the table is told.",
    fr: "Ce lien a été créé pour une personne qui avait perdu sa place. Si vous la prenez, vous verrez ses objectifs, et toute la table en sera informée.",
  },
  yourName: { en: "Your name", fr: "Votre nom" },
  yourSeat: { en: "Your seat", fr: "Votre place" },
  join: { en: "Take the seat", fr: "Prendre place" },
  watch: { en: "Just watch", fr: "Regarder seulement" },
});
