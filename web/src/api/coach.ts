/** Hints and reviews. Their shapes are in src/marcopolo/answers. */
export type { Fact, Hint, Line, Review, ReviewedPlayer, ReviewedTurn } from "./answers.generated";
