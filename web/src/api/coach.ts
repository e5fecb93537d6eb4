/** Hints and reviews. Their shapes are in src/marcopolo/answers. */
export type {
  Argument,
  Cause,
  Comparison,
  Effect,
  Hint,
  Line,
  Review,
  ReviewedOpening,
  ReviewedPlayer,
  ReviewedTurn,
  Swing,
} from "./answers.generated";
