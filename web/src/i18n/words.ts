/** The names of the game's things. */
import { catalogue } from "./catalogue";

export const places = catalogue({
  venezia: { en: "Venice", fr: "Venise" },
  alexandria: { en: "Alexandria", fr: "Alexandrie" },
  moscow: { en: "Moscow", fr: "Moscou" },
  samarcanda: { en: "Samarkand", fr: "Samarcande" },
  karachi: { en: "Karachi", fr: "Karachi" },
  karakorum: { en: "Karakorum", fr: "Karakorum" },
  "lan-zhou": { en: "Lanzhou", fr: "Lanzhou" },
  sumatra: { en: "Sumatra", fr: "Sumatra" },
  ormuz: { en: "Ormuz", fr: "Ormuz" },
  adana: { en: "Aden", fr: "Aden" },
  anxi: { en: "Anxi", fr: "Anxi" },
  kochi: { en: "Kochi", fr: "Kochi" },
  kashgar: { en: "Kashgar", fr: "Kachgar" },
  xian: { en: "Xi'an", fr: "Xi'an" },
  beijing: { en: "Beijing", fr: "Pékin" },
  oasis1: { en: "Dnieper oasis", fr: "Oasis du Dniepr" },
  oasis2: { en: "Anatolian oasis", fr: "Oasis d'Anatolie" },
  oasis3: { en: "Persian oasis", fr: "Oasis de Perse" },
  oasis4: { en: "Nile oasis", fr: "Oasis du Nil" },
  oasis5: { en: "Pamir oasis", fr: "Oasis du Pamir" },
  oasis6: { en: "Ganges oasis", fr: "Oasis du Gange" },
  oasis7: { en: "Gobi oasis", fr: "Oasis de Gobi" },
  oasis8: { en: "Ordos oasis", fr: "Oasis d'Ordos" },
  oasis9: { en: "Manchurian oasis", fr: "Oasis de Mandchourie" },
  oasis10: { en: "Canton oasis", fr: "Oasis de Canton" },
});

export const characters = catalogue({
  raschid: { en: "Raschid ad-Din Sinan", fr: "Raschid ad-Din Sinan" },
  matteo: { en: "Matteo Polo", fr: "Matteo Polo" },
  berke: { en: "Berke Khan", fr: "Berke Khan" },
  mercator: { en: "Mercator ex Tabriz", fr: "Le Marchand de Tabriz" },
  kubilai: { en: "Kubilai Khan", fr: "Kubilai Khan" },
  polos: { en: "Niccolò and Marco Polo", fr: "Niccolò et Marco Polo" },
  wilhelm: { en: "Wilhelm von Rubruk", fr: "Wilhelm von Rubruk" },
  carpini: { en: "Johannes Carpini", fr: "Johannes Carpini" },
});

export const powers = catalogue({
  raschid: { en: "Chooses his dice's values", fr: "Choisit la valeur de ses dés" },
  matteo: { en: "White die, 1 contract a round", fr: "Dé blanc, 1 contrat par manche" },
  berke: { en: "Never pays a fee", fr: "Ne paie jamais de frais" },
  mercator: { en: "Profits from others' shopping", fr: "Profite du Bazar des autres" },
  kubilai: { en: "Starts in Beijing", fr: "Commence à Pékin" },
  polos: { en: "Two travellers", fr: "Deux voyageurs" },
  wilhelm: { en: "A post at every step", fr: "Un comptoir à chaque étape" },
  carpini: { en: "Hops from oasis to oasis", fr: "Saute d'oasis en oasis" },
});

export const colours = catalogue({
  1: { en: "Blue", fr: "Bleu" },
  2: { en: "Yellow", fr: "Jaune" },
  3: { en: "Green", fr: "Vert" },
  4: { en: "Red", fr: "Rouge" },
});

export const spaces = catalogue({
  coins: { en: "Coins", fr: "Pièces" },
  camel: { en: "Camels", fr: "Chameaux" },
  pepper: { en: "Pepper", fr: "Poivre" },
  silk: { en: "Silk", fr: "Soie" },
  gold: { en: "Gold", fr: "Or" },
  bazaar: { en: "Grand Bazaar", fr: "Grand Bazar" },
  khan: { en: "Khan's favour", fr: "Faveur du Khan" },
  contracts: { en: "Contracts", fr: "Contrats" },
  travel: { en: "Travel", fr: "Voyage" },
  purse: { en: "Purse", fr: "Bourse" },
  card: { en: "City card", fr: "Carte cité" },
});

export const amounts = catalogue({
  coin: { en: "{n} {n|coin|coins}", fr: "{n} {n|pièce|pièces}" },
  camel: { en: "{n} {n|camel|camels}", fr: "{n} {n|chameau|chameaux}" },
  pepper: { en: "{n} pepper", fr: "{n} {n|poivre|poivres}" },
  silk: { en: "{n} silk", fr: "{n} {n|soie|soies}" },
  gold: { en: "{n} gold", fr: "{n} or" },
  vp: { en: "{n} {n|point|points}", fr: "{n} PV" },
  good: { en: "{n} {n|good|goods} of your choice", fr: "{n} {n|marchandise|marchandises} au choix" },
  two_goods: { en: "{n} different goods", fr: "{n} marchandises différentes" },
  income: {
    en: "the income of {n} of your towns",
    fr: "{n} {n|revenu|revenus} de vos villes",
  },
  any_income: {
    en: "the income of {n|another town|other towns} of your choice",
    fr: "les revenus {n|d'une autre ville|d'autres villes} au choix",
  },
  contract: {
    en: "{n} {n|contract|contracts} from the special pile",
    fr: "{n} {n|contrat|contrats} de la pile spéciale",
  },
  black_die: { en: "{n} black {n|die|dice}", fr: "{n} {n|dé noir|dés noirs}" },
  move: { en: "{n} free {n|step|steps}", fr: "{n} {n|étape gratuite|étapes gratuites}" },
});

export const dice = catalogue({
  own: { en: "die {value}", fr: "dé {value}" },
  w: { en: "white die {value}", fr: "dé blanc {value}" },
  b: { en: "black die {value}", fr: "dé noir {value}" },
});

export const bots = catalogue({
  random: { en: "Drifter", fr: "Vagabond" },
  novice: { en: "Novice", fr: "Novice" },
  merchant: { en: "Merchant", fr: "Négociant" },
  explorer: { en: "Explorer", fr: "Explorateur" },
  navigator: { en: "Navigator", fr: "Navigateur" },
  master: { en: "Master", fr: "Maître" },
  guest: { en: "Guest bot", fr: "Robot invité" },
});
