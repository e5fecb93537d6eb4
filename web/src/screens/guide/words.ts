import { catalogue } from "../../i18n/catalogue";

export const words = catalogue({
  next: { en: "Next", fr: "Suite" },
  playOn: { en: "Play on", fr: "À moi de jouer" },
  closed: { en: "Not in this lesson", fr: "Pas dans cette leçon" },
  leave: { en: "Leave the guide", fr: "Quitter le guide" },
});

export const titles = catalogue({
  welcome: { en: "Welcome to Venice", fr: "Bienvenue à Venise" },
  mat: { en: "Your dice", fr: "Vos dés" },
  goals: { en: "Your secret goals", fr: "Vos objectifs secrets" },
  travel: { en: "1. Set out", fr: "1. En route" },
  road: { en: "1. Set out", fr: "1. En route" },
  arrived: { en: "Your first trading post", fr: "Votre premier comptoir" },
  rival: { en: "Your rival plays", fr: "Votre rival joue" },
  card: { en: "2. Use the city", fr: "2. Profitez de la cité" },
  end: { en: "Well done", fr: "Bien joué" },
  bazaar: { en: "3. Buy goods", fr: "3. Faites vos achats" },
  complete: { en: "4. Complete the contract", fr: "4. Remplissez le contrat" },
  contracts: { en: "5. Take new contracts", fr: "5. De nouveaux contrats" },
  pick: { en: "5. Take new contracts", fr: "5. De nouveaux contrats" },
  fees: { en: "Busy spaces", fr: "Les cases occupées" },
  coins: { en: "Short of coins?", fr: "À court de pièces ?" },
  bonus: { en: "Camels mend bad luck", fr: "Des chameaux contre le sort" },
  farewell: { en: "On to Beijing", fr: "Cap sur Pékin" },
});

export const lessons = catalogue({
  welcome: {
    en: "You are Blue, a merchant. In five rounds, score more points than your rival, by completing contracts and by travelling east. We will play the first round together.",
    fr: "Vous êtes Bleu, un marchand. En cinq manches, marquez plus de points que votre rival, en remplissant des contrats et en voyageant vers l'est. Jouons la première manche ensemble.",
  },
  mat: {
    en: "Each turn, you place 1, 2 or 3 of your dice on one action. The lowest die placed sets its strength. The round ends when nobody has dice left.",
    fr: "À chaque tour, vous placez 1, 2 ou 3 de vos dés sur une action. Le plus faible des dés placés en fixe la force. La manche finit quand plus personne n'a de dés.",
  },
  goals: {
    en: "Your two goal cards name four places, flagged on the map. Reaching them scores at the end. Alexandria is one, and it is a single step from Venice.",
    fr: "Vos deux cartes objectif désignent quatre lieux, marqués d'un drapeau. Les atteindre vaut des points à la fin. Alexandrie en fait partie, à une seule étape de Venise.",
  },
  travel: {
    en: "Select two dice (the 2 and the 3 will do), then the Travel space. Choose Alexandria on the map and confirm with the gold button. One step has a fare of {fare}; longer journeys cost more.",
    fr: "Choisissez deux dés (le 2 et le 3 suffisent), puis la case Voyage. Désignez Alexandrie sur la carte et validez avec le bouton doré. Une étape coûte {fare} ; aller plus loin coûte plus cher.",
  },
  road: {
    en: "Choose Alexandria on the map, then confirm with the gold button.",
    fr: "Désignez Alexandrie sur la carte, puis validez avec le bouton doré.",
  },
  arrived: {
    en: "You leave a post where your journey ends. And being first here earned the city's bonus: a black die, extra for this round. Now end your turn.",
    fr: "Vous posez un comptoir là où finit le voyage. Et le premier arrivé gagne le bonus de la cité : ici un dé noir, en plus pour cette manche. Finissez votre tour.",
  },
  rival: {
    en: "Turns alternate, one action each. Watch where the dice go: the log keeps what you miss.",
    fr: "On joue à tour de rôle, une action chacun. Regardez où vont ses dés : le journal garde ce que vous manquez.",
  },
  card: {
    en: "Your post lets you use Alexandria's card. It pays 2 coins for each pip: select a high die, then the card. Small towns have no card, but pay an income every round.",
    fr: "Votre comptoir vous ouvre la carte cité d'Alexandrie. Elle paie 2 pièces par point du dé : choisissez un gros dé, puis cette carte. Les petites villes, sans carte, versent des revenus à chaque manche.",
  },
  end: {
    en: "End your turn with the gold button. Until then you can undo, though never past a roll or a draw.",
    fr: "Finissez votre tour avec le bouton doré. D'ici là vous pouvez annuler, sauf après un lancer ou une pioche.",
  },
  bazaar: {
    en: "Your contract lacks 2 silk. Silk takes two dice at the Grand Bazaar: select two, then a lit square in the silk row. The lower of the two limits how much you get.",
    fr: "Il manque 2 soies à votre contrat. Au Grand Bazar, la soie demande deux dés : choisissez-les, puis une case éclairée de sa rangée. Le plus faible des deux fixe la quantité maximale.",
  },
  complete: {
    en: "You now have all that it asks for. Select the contract to hand in the goods and score. This takes no die.",
    fr: "Vous avez tout ce qu'il demande. Choisissez le contrat pour livrer et marquer ses points. Cela ne coûte aucun dé.",
  },
  contracts: {
    en: "Contracts are your steadiest points. Place your last die on Contracts, and take one or two: its value says how far along the row you may reach.",
    fr: "Les contrats sont vos points les plus sûrs. Placez votre dernier dé sur Contrats et prenez-en un ou deux : sa valeur dit jusqu'où vous servir dans la rangée.",
  },
  pick: {
    en: "Take one or two of the lit contracts. Each shows its cost above and its reward below. You can hold two.",
    fr: "Prenez un ou deux des contrats éclairés. Chacun montre son coût en haut, sa récompense en bas. Vous pouvez en garder deux.",
  },
  fees: {
    en: "Your colour goes on each space once a round. A blue space that a rival has used costs a fee, the value of your lowest die. But each character bends a rule, and yours, Berke, never pays it.",
    fr: "Votre couleur ne va qu'une fois par manche sur chaque case. Une case bleue déjà prise coûte des frais : la valeur de votre dé le plus faible. Mais chaque personnage a un privilège : le vôtre, Berke, ne paie jamais ces frais.",
  },
  coins: {
    en: "Fares and fees take coins. The Coins space gives {coins} for any die. The purse, among the bonus actions, gives {purse} for a die, and does not use up your action.",
    fr: "Voyages et frais coûtent des pièces. La case Pièces donne {coins} pour n'importe quel dé. La bourse, une action complémentaire, donne {purse} pour un dé, sans vous coûter votre action.",
  },
  bonus: {
    en: "Besides your action, camels can reroll a die, turn it by 1, or buy a black one. They also pay the tolls on the roads. The Bazaar and the Khan supply them.",
    fr: "En plus de votre action, des chameaux relancent un dé, le changent de 1 ou achètent un dé noir. Ils paient aussi les péages. Le Bazar et le Khan en fournissent.",
  },
  farewell: {
    en: "The game is yours. Complete contracts, reach your flags, and Beijing if you can. Hover over anything, or press and hold it, to have it explained. Hint suggests a turn, and the Rules button (the book, also in the menu) has all the rules.",
    fr: "La partie est à vous. Remplissez des contrats, rejoignez vos drapeaux, et Pékin si possible. Survolez un élément, ou appuyez longuement dessus, pour savoir à quoi il sert. Conseil propose un tour, et le bouton Règles (le livre, aussi dans le menu) donne toutes les règles.",
  },
});
