/** Hints and reviews. Their shapes are in src/marcopolo/answers. */
export type {
  CoachLine,
  Comparison,
  Hint,
  Part,
  Review,
  ReviewedOpening,
  ReviewedPlayer,
  ReviewedTurn,
  Sentence,
  Swing,
} from "./answers.generated";
