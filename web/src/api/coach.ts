/** Hints and reviews. Their shapes are in src/marcopolo/answers. */
export type {
  Comparison,
  Hint,
  Line,
  Part,
  Review,
  ReviewedOpening,
  ReviewedPlayer,
  ReviewedTurn,
  Sentence,
  Swing,
} from "./answers.generated";
