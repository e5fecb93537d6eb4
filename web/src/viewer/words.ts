import { catalogue } from "../i18n/catalogue";

export const words = catalogue({
  title: { en: "Replay", fr: "Revoir la partie" },
  turnBack: { en: "Previous turn", fr: "Tour précédent" },
  back: { en: "Previous move", fr: "Coup précédent" },
  forward: { en: "Next move", fr: "Coup suivant" },
  turnForward: { en: "Next turn", fr: "Tour suivant" },
  play: { en: "Play", fr: "Lecture" },
  pause: { en: "Pause", fr: "Pause" },
  scrub: { en: "Move", fr: "Coup" },
  move: { en: "Move {n} of {last}", fr: "Coup {n} sur {last}" },
  link: { en: "Link to move {n}", fr: "Lien vers le coup {n}" },
  download: { en: "Download the record", fr: "Télécharger la partie" },
  playOn: { en: "Play on from here", fr: "Jouer d'ici" },
  playOnTitle: { en: "Play on from here", fr: "Reprendre la partie ici" },
  playOnLine: {
    en: "A new game starts at this position, with fresh dice from now on. This one stays as it is.",
    fr: "Une nouvelle partie commence à cette position, avec de nouveaux lancers. Celle-ci reste intacte.",
  },
  youPlay: { en: "You play", fr: "Vous jouez" },
  against: { en: "Against", fr: "Contre" },
  start: { en: "Start", fr: "Commencer" },
  review: { en: "Review of the game", fr: "Analyse de la partie" },
  scoreChart: { en: "Score, had the game ended there", fr: "Score, si la partie avait fini là" },
  expectedChart: { en: "Expected final score", fr: "Score final attendu" },
  roundShort: { en: "R{n}", fr: "M{n}" },
  thinking: { en: "The coach is going through every turn…", fr: "Le conseiller examine chaque tour…" },
  method: {
    en: "Points lost against the coach's best turn, judged on what the player knew then. Small differences are not counted.",
    fr: "Points perdus face au meilleur tour du conseiller, selon ce que le joueur savait alors. Les petits écarts ne comptent pas.",
  },
  playLoss: { en: "by play", fr: "par le jeu" },
  diceLuck: { en: "luck of the dice", fr: "chance aux dés" },
  drawLuck: { en: "luck of the draw", fr: "chance à la pioche" },
  flawless: { en: "The coach found no clear mistake.", fr: "Le conseiller n'a trouvé aucune erreur nette." },
  played: { en: "Played", fr: "Joué" },
  better: { en: "Better", fr: "Mieux" },
  show: { en: "Show", fr: "Voir" },
  tryAgain: { en: "Try this turn again", fr: "Rejouer ce tour" },
});

export const verdicts = catalogue({
  best: { en: "Best", fr: "Parfait" },
  inaccuracy: { en: "Inaccuracy", fr: "Imprécision" },
  mistake: { en: "Mistake", fr: "Erreur" },
  blunder: { en: "Blunder", fr: "Gaffe" },
});
