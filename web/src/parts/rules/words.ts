import { catalogue } from "../../i18n/catalogue";

export const words = catalogue({
  title: { en: "How to play", fr: "Comment jouer" },
  short: { en: "Rules", fr: "Règles" },
  allCards: { en: "All the cards", fr: "Toutes les cartes" },
  allCardsLine: {
    en: "Under each is the name that a game's record gives it. Point at one, or hold it, to read what it does.",
    fr: "Sous chacune, le nom qu'elle porte dans le fichier d'une partie. Survolez-la, ou appuyez longuement, pour lire son effet.",
  },
  part: { en: "{name}: {line}.", fr: "{name} : {line}." },
});

export const decks = catalogue({
  card: { en: "City cards", fr: "Cartes cité" },
  tile: { en: "Bonus tiles", fr: "Tuiles bonus" },
  income: { en: "Income tiles", fr: "Tuiles revenus" },
  starting: { en: "Starting contracts", fr: "Contrats de départ" },
  contract: { en: "Contracts", fr: "Contrats" },
  goal: { en: "Goal cards", fr: "Cartes objectif" },
});

export const chapters = catalogue({
  aim: { en: "The aim", fr: "Le but" },
  round: { en: "A round", fr: "Une manche" },
  dice: { en: "Placing dice", fr: "Placer ses dés" },
  actions: { en: "Main actions", fr: "Actions principales" },
  bonus: { en: "Bonus actions", fr: "Actions complémentaires" },
  journeys: { en: "Journeys and posts", fr: "Voyages et comptoirs" },
  end: { en: "The final score", fr: "Le décompte final" },
  characters: { en: "Characters", fr: "Personnages" },
  screen: { en: "At the screen", fr: "À l'écran" },
});

export const prose = catalogue({
  aim: {
    en: "Have the most points after five rounds. They come from completing contracts with camels and goods (pepper, silk and gold), and from opening trading posts on the way from Venice to Beijing.",
    fr: "Avoir le plus de points de victoire (PV) après cinq manches. On en gagne en remplissant des contrats avec des chameaux et des marchandises (poivre, soie, or), et en posant des comptoirs entre Venise et Pékin.",
  },
  round: {
    en: "Six new contracts are laid out. Everybody collects income, then rolls five dice. If yours add up to less than {sum}, you take the difference in coins and camels.",
    fr: "Six nouveaux contrats sont étalés. Chacun touche ses revenus, puis lance cinq dés. Si les vôtres font moins de {sum}, vous prenez la différence en pièces et en chameaux.",
  },
  turns: {
    en: "Players then take turns, with one main action each, until nobody has dice left. The last to use the Travel space starts the next round.",
    fr: "On joue ensuite à tour de rôle, une action principale chacun, jusqu'à épuisement des dés. Le dernier à utiliser la case Voyage commence la manche suivante.",
  },
  value: {
    en: "An action takes 1, 2 or 3 dice, and the lowest of them is its value. These two are worth 3.",
    fr: "Une action demande 1, 2 ou 3 dés, et le plus faible donne sa valeur. Ces deux-là valent 3.",
  },
  colour: {
    en: "Your colour goes on each space only once a round. Black and white dice have no colour. Brown spaces take no dice on top of others: a city card takes one a round, and the Khan four, one on each slot. His slots count as one space for your colour.",
    fr: "Votre couleur ne va qu'une fois par manche sur chaque case. Les dés noirs et blancs n'ont pas de couleur. Sur les cases brunes, on n'empile pas : une carte cité reçoit un dé par manche, et le Khan quatre, un par emplacement. Ses emplacements comptent comme une seule case pour votre couleur.",
  },
  fee: {
    en: "A blue space can be used again, for a fee: your value, in coins, to the last rival who played there (to the bank, if only a grey die lies there). A table may instead pay every fee to the bank; it is then due on top of your own dice too.",
    fr: "Une case bleue peut resservir, moyennant des frais : votre valeur, en pièces, au dernier rival qui y a joué (à la banque s'il n'y a qu'un dé gris). Une table peut préférer tout verser à la banque ; on paie alors aussi sur ses propres dés.",
  },
  neutral: {
    en: "Grey dice are nobody's. With 3 players one fills the Khan's first slot; with 2 they fill two of his slots, and one lies on Coins.",
    fr: "Les dés gris ne sont à personne. À 3 joueurs, l'un occupe le premier emplacement du Khan ; à 2, ils en occupent deux, et un autre la case Pièces.",
  },
  row: {
    en: "A contract from place 5 also brings {fifth}, and one from place 6 brings {sixth}. Holding three, you discard one that you had before.",
    fr: "Un contrat de la case 5 rapporte aussi {fifth}, et celui de la case 6, {sixth}. Avec trois contrats, vous en défaussez un ancien.",
  },
  card: {
    en: "Place 1 die, in a city where you had a post before this turn. × means: up to as many times as the die's value.",
    fr: "Placez 1 dé, dans une cité où vous aviez un comptoir avant ce tour. × signifie : jusqu'à autant de fois que la valeur du dé.",
  },
  bonus: {
    en: "Take as many as you like, before or after your main action.",
    fr: "Faites-en autant que vous voulez, avant ou après votre action principale.",
  },
  contract: {
    en: "Complete a contract: hand in what is printed above, and receive what is below.",
    fr: "Remplir un contrat : livrez ce qui figure en haut, recevez ce qui figure en bas.",
  },
  journey: {
    en: "A step follows one road, and pays any toll printed on it. Where the journey ends you open a trading post, unless it is an oasis or Venice, or you have one there. Free steps, from rewards, pay tolls but no fare.",
    fr: "Une étape suit une route, et en paie le péage éventuel. Là où finit le voyage, vous posez un comptoir, sauf dans une oasis, à Venise ou si vous en avez déjà un. Les étapes gratuites paient les péages, mais pas la taxe.",
  },
  town: {
    en: "A post in a town brings its income at once, and again every round.",
    fr: "Un comptoir dans une ville rapporte ses revenus aussitôt, puis à chaque manche.",
  },
  city: {
    en: "A post in a city lets you use its cards. The first to arrive also takes its bonus.",
    fr: "Un comptoir dans une cité vous ouvre ses cartes. Le premier arrivé prend aussi son bonus.",
  },
  posts: {
    en: "You have {n} posts. The 8th scores {eighth} points and the 9th {ninth}. After that, you must move one from elsewhere.",
    fr: "Vous avez {n} comptoirs. Le 8e rapporte {eighth} PV, le 9e {ninth} PV. Ensuite, il faut en déplacer un.",
  },
  goals: {
    en: "A goal card scores at the end if you have posts in both its places.",
    fr: "Une carte objectif rapporte à la fin si vous avez un comptoir dans ses deux lieux.",
  },
  end: {
    en: "After round 5, these are added up. The highest total wins, and a tie goes to the most camels, or is shared.",
    fr: "Après la manche 5, on additionne ce qui suit. Le plus haut total l'emporte ; les chameaux départagent, sinon la victoire est partagée.",
  },
  screen: {
    en: "Select dice and then a space, or a space and then dice: what can be played lights up. Hover over anything, or press and hold it, to have it explained. You can undo until the next roll or draw, or the end of your turn.",
    fr: "Choisissez des dés puis une case, ou une case puis des dés : ce qui est jouable s'éclaire. Survolez un élément, ou appuyez longuement dessus, pour savoir à quoi il sert. Vous pouvez annuler jusqu'au prochain lancer, à la prochaine pioche ou à la fin de votre tour.",
  },
  keys: {
    en: "By keyboard: digits select dice, the letters shown, Tab and the arrows move, Enter plays, Esc goes back, U undoes, H gives a hint and E ends the turn.",
    fr: "Au clavier : les chiffres choisissent les dés, les lettres affichées, Tab et les flèches déplacent, Entrée joue, Échap revient, U annule, H donne un conseil et E finit le tour.",
  },
});
