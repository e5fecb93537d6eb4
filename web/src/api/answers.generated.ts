// Generated from src/marcopolo/answers and the routes' bodies by `npm run types`. Do not edit.

export type Declared =
  | AdjustHappening
  | AdjustOption
  | Aid
  | AmendedAnalysis
  | Analysed
  | AnalysisSummary
  | AnalysisText
  | AnalysisVersion
  | BazaarStall
  | BlackDieHappening
  | Bot
  | Branch
  | BuyBlackOption
  | CardTrade
  | ChangedAnalysis
  | ChangedNotes
  | CharacterFigures
  | CharacterPowers
  | ChartPoint
  | CheckedSetup
  | ChooseHappening
  | ChooseOption
  | CityCard
  | Claim
  | ClientMessage
  | ClubListed
  | ClubMember
  | ClubNamed
  | ClubTable
  | ClubView
  | CoachLine
  | Comparison
  | CompleteHappening
  | CompleteOption
  | Components
  | ContractTile
  | CorrectedResult
  | Course
  | Created
  | DecisionKind
  | DiceReason
  | Die
  | DiscardHappening
  | DiscardOption
  | DrawHappening
  | Early
  | EarlyAnswers
  | EndHappening
  | EndOption
  | ErrorMessage
  | EventListed
  | EventMember
  | EventMessage
  | EventNotice
  | EventResult
  | EventRound
  | EventSeat
  | EventTable
  | EventView
  | FeeReason
  | FeeRule
  | FinalScoring
  | Fixture
  | Friend
  | FriendsSeat
  | FromTo
  | Gain
  | GameKind
  | GameMark
  | Goal
  | GoalCard
  | Habits
  | Handover
  | Happening
  | Health
  | Held
  | HeldContract
  | Hello
  | Hint
  | HintRequest
  | HintedLine
  | Identified
  | IncomeOption
  | IncomeTile
  | Invited
  | Items
  | Join
  | Joined
  | JudgedAttempt
  | KeepHappening
  | KeepOption
  | KeptMove
  | Key
  | KindLoss
  | KnownBoard
  | LackReason
  | LatestMove
  | LeaveOut
  | LessonName
  | Level
  | LineBot
  | LineCards
  | LineComparison
  | LineEnd
  | LineMoves
  | LinePlayed
  | LinePreview
  | LineRequest
  | LineStep
  | LineThought
  | LinkNoteView
  | ListedLesson
  | Luck
  | MainLineResult
  | MapPlace
  | MapRoad
  | Measurements
  | MercatorShare
  | Misfit
  | MisfitCode
  | NameCards
  | NameTable
  | NamedSource
  | NewAnalysis
  | NewClub
  | NewEvent
  | NewMember
  | NewMessage
  | NewMoves
  | NewRound
  | NewSeason
  | NewTable
  | News
  | NoteView
  | NoticeKind
  | Observations
  | OnLine
  | OneMember
  | OneRound
  | OneTable
  | Option
  | Options
  | OtherSeat
  | Outcome
  | OverHappening
  | Overdue
  | OwnNotes
  | PaidFor
  | Part
  | Payee
  | Payment
  | PendingTask
  | Permissions
  | Phase
  | PickHappening
  | PickOption
  | Ping
  | PlaceHappening
  | PlaceOption
  | PlacedDice
  | PlacedSetup
  | PlainReason
  | PlainSource
  | Plan
  | PlannedCard
  | PlannedContract
  | PlannedGoal
  | PlannedLeg
  | PlannedPost
  | PlannedRoute
  | PlannedStep
  | PlayInstead
  | PlayedStint
  | PlayerMat
  | Poll
  | PongMessage
  | Position
  | PositionSetup
  | Post
  | PostReason
  | PostWorth
  | Presence
  | PresenceMessage
  | Preview
  | PreviewRequest
  | Progress
  | PushAddress
  | PushKey
  | PushRequest
  | Puzzle
  | PuzzleAttempt
  | PuzzleOrigin
  | PuzzleVerdict
  | RankedCard
  | RankedCharacter
  | Reason
  | RecordFault
  | Recovery
  | RefillHappening
  | RefusalBody
  | RefusalCode
  | Reissued
  | RelocateOption
  | Remark
  | Rematch
  | ReplaceCard
  | Replacement
  | Replay
  | ReplayStep
  | RerollHappening
  | RerollOption
  | Rest
  | Results
  | Reveal
  | Review
  | ReviewProgress
  | ReviewedGame
  | ReviewedOpening
  | ReviewedPlayer
  | ReviewedTurn
  | RollHappening
  | RoundChoices
  | RoundHappening
  | RoundLoss
  | Route
  | SavedAnalysis
  | Score
  | Seat
  | SeatSetup
  | Sentence
  | ServerInfo
  | ServerMessage
  | Setup
  | SetupFault
  | SetupRequest
  | SetupSource
  | Share
  | Shelf
  | ShelfName
  | Shelves
  | SitterView
  | Solution
  | SolutionRequest
  | SomeGames
  | Source
  | Space
  | SpaceState
  | Step
  | StepHappening
  | StepOption
  | Stint
  | StopOption
  | Summary
  | SummarySeat
  | Swing
  | TableOptions
  | TableTokens
  | TableView
  | TakeBack
  | TakeOption
  | TalkMessage
  | TaskKind
  | Theme
  | Times
  | TradeHappening
  | TradeOption
  | TreeCorrection
  | TreeMove
  | TurnHappening
  | TutorQuestion
  | Tutored
  | UndoRequest
  | Update
  | UpdateMessage
  | Verdict
  | WaitingMove
  | Wallet
  | WalletEntry
  | WholeTree
  | Worth
  | Worths;
export type Seat = number;
export type Die = string;
export type Reveal = "roll" | "draw" | "round" | "goals";
export type Aid = "hint" | "tutor" | "study" | "take_back";
export type Phase = "choose" | "keep" | "income" | "roll" | "compensation" | "turn" | "over";
export type FeeRule = "opponent" | "bank";
export type Payee = Seat | "bank";
export type TaskKind =
  | "good"
  | "two_goods"
  | "income"
  | "any_income"
  | "contract"
  | "black_die"
  | "roll"
  | "discard"
  | "pick"
  | "place_bonus"
  | "compensation"
  | "trade"
  | "paid_journey"
  | "free_journey"
  | "posts";
export type Source = NamedSource | PlainSource;
export type Happening =
  | RoundHappening
  | TurnHappening
  | EndHappening
  | OverHappening
  | ChooseHappening
  | KeepHappening
  | RollHappening
  | RerollHappening
  | AdjustHappening
  | BlackDieHappening
  | PlaceHappening
  | PickHappening
  | DrawHappening
  | DiscardHappening
  | CompleteHappening
  | RefillHappening
  | TradeHappening
  | StepHappening
  | Post
  | Gain
  | Payment;
export type Space = string;
export type PaidFor = "fee" | "fare" | "toll" | "contract" | "trade" | "reroll" | "adjust" | "black_die";
export type MisfitCode =
  | "over"
  | "no_move"
  | "roll_first"
  | "other_roll"
  | "not_asked"
  | "answer_first"
  | "other_turn"
  | "no_such_dice"
  | "not_held"
  | "not_in_row"
  | "refused"
  | "not_offered";
export type Reason = PlainReason | DiceReason | FeeReason | LackReason | PostReason;
export type DecisionKind =
  "draft" | "goals" | "income" | "travel" | "contracts" | "cards" | "bazaar" | "dice";
export type Bot = "random" | "novice" | "merchant" | "explorer" | "navigator" | "master" | "guest";
export type ClientMessage = Hello | Ping;
export type LessonName =
  | "contracts"
  | "incomes"
  | "fees"
  | "low_dice"
  | "black_dice"
  | "cards"
  | "blocking"
  | "beijing"
  | "most_contracts"
  | "goals"
  | "characters";
export type Option =
  | PlaceOption
  | ChooseOption
  | KeepOption
  | CompleteOption
  | RerollOption
  | AdjustOption
  | BuyBlackOption
  | EndOption
  | TakeOption
  | PickOption
  | DiscardOption
  | StepOption
  | RelocateOption
  | IncomeOption
  | TradeOption
  | StopOption;
export type RefusalCode =
  | "bad_request"
  | "no_token"
  | "bad_token"
  | "not_your_turn"
  | "not_allowed"
  | "game_running"
  | "hints_off"
  | "wrong_origin"
  | "not_found"
  | "stale"
  | "not_started"
  | "table_full"
  | "cannot_undo"
  | "round_running"
  | "event_closed"
  | "event_full"
  | "club_full"
  | "round_begun"
  | "name_taken"
  | "already_member"
  | "no_cookie"
  | "too_few_members"
  | "too_large"
  | "illegal_move"
  | "bad_record"
  | "too_many_requests"
  | "too_many_tables"
  | "too_many_connections"
  | "too_much_thinking"
  | "too_much_stored"
  | "too_many_messages"
  | "damaged_table"
  | "server_error"
  | "coach_failed"
  | "storage_failed";
export type NoticeKind = "relinked" | "substituted" | "taken_back" | "corrected";
export type GameKind = "tables" | "analyses";
export type GameMark = Aid | ("partial" | "provisional");
export type PuzzleVerdict = "right" | "close" | "wrong" | "early";
export type Theme =
  "travel" | "tolls" | "contracts" | "cards" | "dice" | "timing" | "blocking" | "last_round";
export type Verdict = "best" | "inaccuracy" | "mistake" | "blunder";
export type ServerMessage = UpdateMessage | PresenceMessage | PongMessage | ErrorMessage;
export type ShelfName = ("mistakes" | "all") | Theme;

export interface AdjustHappening {
  type: "adjust";
  seat: Seat;
  die: Die;
  to: Die;
}
export interface AdjustOption {
  move: string;
  reveals?: Reveal;
  enables?: string[];
  kind: "adjust";
  die: Die;
  to: Die;
  pay: Items;
}
/**
 * Amounts above 0. Those that are not plain are owed: later moves settle them.
 */
export interface Items {
  coin?: number;
  camel?: number;
  pepper?: number;
  silk?: number;
  gold?: number;
  vp?: number;
  good?: number;
  two_goods?: number;
  income?: number;
  any_income?: number;
  contract?: number;
  black_die?: number;
  move?: number;
}
export interface AmendedAnalysis {
  deal: string;
  names: string[];
  start: Position;
  opening: Happening[];
  cards: string[];
  waiting: WaitingMove[];
  tree: (Branch | KeptMove)[];
  has_new_start: boolean;
  /**
   * The move that was amended.
   */
  at: number;
}
export interface Position {
  /**
   * Null for a spectator.
   */
  viewer: Seat | null;
  /**
   * Null at the end.
   */
  to_move: Seat | null;
  /**
   * 0 during choose and keep.
   */
  round: number;
  phase: Phase;
  fee: FeeRule;
  start_player: Seat;
  next_start_player: Seat;
  main_action_done: boolean;
  black_die_bought: boolean;
  /**
   * Left in the supply.
   */
  black_dice: number;
  players: PlayerMat[];
  /**
   * Characters still on offer.
   */
  draft: string[];
  /**
   * The row, place 1 first; null is a gap during a contracts action.
   */
  offer: (string | null)[];
  /**
   * The special pile has so many unseen contracts, then the known ones.
   */
  special_unseen: number;
  /**
   * Top first.
   */
  special_known: string[];
  /**
   * By town, its income tile.
   */
  incomes: {
    [k: string]: string;
  };
  /**
   * By city, the bonus tile still there.
   */
  tiles: {
    [k: string]: string;
  };
  /**
   * By city.
   */
  cards: {
    [k: string]: string[];
  };
  /**
   * By slot, best first.
   */
  beijing: Seat[];
  /**
   * Every action space and every card on the map.
   */
  spaces: {
    [k: string]: SpaceState;
  };
  /**
   * What is being asked, then what waits behind it. Empty between actions.
   */
  pending: PendingTask[];
  /**
   * Places entered so far on the journey under way.
   */
  journey: string[];
  /**
   * What the viewer lacks for each contract of the row. Empty for a spectator.
   */
  offer_lacks: {
    [k: string]: Items;
  };
  /**
   * Empty until the end.
   */
  winners: Seat[];
}
export interface PlayerMat {
  seat: Seat;
  /**
   * Null until chosen.
   */
  character: string | null;
  coin: number;
  camel: number;
  pepper: number;
  silk: number;
  gold: number;
  vp: number;
  /**
   * Unplaced.
   */
  dice: Die[];
  contracts: HeldContract[];
  /**
   * How many contracts.
   */
  completed: number;
  /**
   * The completed contracts, but for those that a set-up position left unnamed.
   */
  drawer: string[];
  figures: string[];
  posts: string[];
  posts_left: number;
  /**
   * The viewer's own (4 before `keep`), and everybody's at the end. Otherwise empty.
   */
  goals: Goal[];
  /**
   * If the game ended now. Its `goals` part is 0 while they are secret.
   */
  score: Score;
}
export interface HeldContract {
  id: string;
  /**
   * Empty once the contract can be paid for.
   */
  lacks: Items;
}
export interface Goal {
  id: string;
  /**
   * Those of its two places that have the player's post.
   */
  reached: string[];
}
export interface Score {
  track: number;
  goals: number;
  coins: number;
  beijing: number;
  goods: number;
  contracts: number;
  total: number;
}
export interface SpaceState {
  /**
   * In order; at the Khan, one a slot.
   */
  placed: PlacedDice[];
  /**
   * How many dice the action takes.
   */
  takes: number;
  /**
   * Who would get the viewer's fee here. Left out when the viewer would pay none.
   */
  payee?: Payee;
}
export interface PlacedDice {
  /**
   * Null for a neutral die.
   */
  seat: Seat | null;
  dice: Die[];
}
export interface PendingTask {
  kind: TaskKind;
  /**
   * How many remain: goods, steps, trades, coins or camels...
   */
  left: number;
  source: Source;
}
export interface NamedSource {
  /**
   * space: never a card; "contracts" is the bonus of places 5 and 6. town: its income. tile: a city's bonus
   * tile. character: an income, or Mercator's share in another's turn. post: the points of the "8"th, "9"th
   * or "11"th.
   */
  kind: "space" | "card" | "contract" | "town" | "tile" | "character" | "post";
  id: string;
}
export interface PlainSource {
  kind: "arrival" | "round" | "compensation" | "purse" | "reroll" | "black_die";
}
export interface RoundHappening {
  type: "round";
  round: number;
  /**
   * The start player.
   */
  seat: Seat;
  offer: string[];
}
export interface TurnHappening {
  type: "turn";
  seat: Seat;
}
export interface EndHappening {
  type: "end";
  seat: Seat;
}
export interface OverHappening {
  type: "over";
  winners: Seat[];
}
export interface ChooseHappening {
  type: "choose";
  seat: Seat;
  character: string;
}
export interface KeepHappening {
  type: "keep";
  seat: Seat;
}
export interface RollHappening {
  type: "roll";
  seat: Seat;
  dice: Die[];
  why: "round" | "reroll" | "black_die";
}
export interface RerollHappening {
  type: "reroll";
  seat: Seat;
  die: Die;
}
/**
 * A roll follows, except for Raschid.
 */
export interface BlackDieHappening {
  type: "black_die";
  seat: Seat;
  bought: boolean;
}
export interface PlaceHappening {
  type: "place";
  seat: Seat;
  /**
   * Or "purse".
   */
  space: Space;
  dice: Die[];
  value: number;
  level?: number;
}
export interface PickHappening {
  type: "pick";
  seat: Seat;
  contract: string;
  place: number;
}
export interface DrawHappening {
  type: "draw";
  seat: Seat;
  /**
   * Null only in a preview.
   */
  contract: string | null;
}
export interface DiscardHappening {
  type: "discard";
  seat: Seat;
  contract: string;
}
export interface CompleteHappening {
  type: "complete";
  seat: Seat;
  contract: string;
}
/**
 * The empty row is filled from the special pile.
 */
export interface RefillHappening {
  type: "refill";
  offer: string[];
}
/**
 * The gain comes after the last trade.
 */
export interface TradeHappening {
  type: "trade";
  seat: Seat;
  card: string;
  pay: Items;
  get: Items;
}
export interface StepHappening {
  from: string;
  to: string;
  type: "step";
  seat: Seat;
}
/**
 * `from` is where a relocated post stood.
 */
export interface Post {
  from?: string;
  type: "post";
  seat: Seat;
  place: string;
  /**
   * The bonus tile that it took.
   */
  tile?: string;
  /**
   * What the town or the tile gives. A `gain` hands it over.
   */
  reward?: Items;
  /**
   * In Beijing: what its slot is worth at the end.
   */
  beijing_vp?: number;
}
export interface Gain {
  type: "gain";
  seat: Seat;
  /**
   * Plain items, which arrive now. May be empty when something is owed.
   */
  bag: Items;
  /**
   * The rest of the reward, which later happenings settle.
   */
  owed?: Items;
  source: Source;
  /**
   * Where the new post stands that earned it.
   */
  place?: string;
  /**
   * Part of the income that opens a round.
   */
  income?: true;
}
export interface Payment {
  type: "pay";
  seat: Seat;
  bag: Items;
  why: PaidFor;
  /**
   * The player who gets a fee (no `gain` repeats it). Left out for the bank.
   */
  to?: Seat;
}
/**
 * It, or a move before it, no longer fits since a correction.
 */
export interface WaitingMove {
  id: number;
  parent: number;
  seat: number;
  move: string;
  cards: string[];
  recorded: boolean;
  comment: string;
  /**
   * Of the first in its line.
   */
  misfit?: Misfit;
}
/**
 * Why a written move cannot be made.
 */
export interface Misfit {
  seat: number;
  move: string;
  code: MisfitCode;
  /**
   * Who has to move.
   */
  turn: number | null;
  /**
   * Those in that seat's hand, or the colours of those that it has to roll.
   */
  dice: string[];
  reason?: Reason;
}
export interface PlainReason {
  code:
    | "main_action_done"
    | "main_action_first"
    | "own_colour"
    | "occupied"
    | "khan_full"
    | "row_empty"
    | "no_town"
    | "no_completed"
    | "one_trade_only"
    | "no_dice"
    | "never_rolls"
    | "already_bought"
    | "no_black_dice";
}
export interface DiceReason {
  /**
   * too_low: at the Khan, or for a place of the row.
   */
  code: "too_few_dice" | "too_low";
  needs: number;
}
export interface FeeReason {
  code: "fee";
  /**
   * The lowest that these dice allow.
   */
  fee: number;
  lacks: Items;
}
export interface LackReason {
  /**
   * lacks: for a contract, a bonus action, a step or the nearest trade. no_step: for the cheapest first step,
   * after the fee.
   */
  code: "lacks" | "no_step";
  lacks: Items;
}
export interface PostReason {
  code: "no_post" | "fresh_post";
  city: string;
}
export interface Branch {
  move: string;
  kind:
    | "coins"
    | "bazaar"
    | "khan"
    | "contracts"
    | "travel"
    | "card"
    | "complete"
    | "purse"
    | "reroll"
    | "adjust"
    | "buy_black"
    | "end"
    | "take"
    | "pick"
    | "discard"
    | "step"
    | "relocate"
    | "income"
    | "trade"
    | "stop"
    | "choose"
    | "keep"
    | "roll";
  names?: string[];
  number: number;
  seat: Seat;
  events: Happening[];
  position: Position;
  forced?: true;
  deal?: string;
  cards?: string[];
  id: number;
  /**
   * The move before it; 0 for the start.
   */
  parent: number;
  /**
   * It was made in the game that the analysis came from.
   */
  recorded?: true;
  comment?: string;
}
/**
 * A move whose position is as it was.
 */
export interface KeptMove {
  id: number;
  parent: number;
  deal?: string;
}
/**
 * A position, as one seat can tell.
 */
export interface Analysed {
  seat: Seat | null;
  effort: number;
  /**
   * By seat: the expected final score.
   */
  scores: number[];
  /**
   * By seat: the chance of winning.
   */
  chances: number[];
  /**
   * Of `chances`, at 95%.
   */
  margins: number[];
  /**
   * Best first. Empty unless the seat decides.
   */
  turns: HintedLine[];
  /**
   * The seat's, with best play. Null for a spectator.
   */
  plan: Plan | null;
}
export interface HintedLine {
  moves: string[];
  names: string[];
  events: Happening[];
  reveals: Reveal | null;
  score: number;
  comparison: Comparison | null;
  /**
   * The points lost against the first plan, counting the effect on rivals.
   */
  behind: number;
  /**
   * Of `behind`, at 95%.
   */
  margin: number;
  kind: DecisionKind;
  /**
   * Of winning.
   */
  chance: number;
  /**
   * Like `comparison`, null in a hint's first answer.
   */
  plan: Plan | null;
}
export interface Comparison {
  /**
   * In points. Below 0 if this turn is the worse one.
   */
  lead: number;
  /**
   * Of `lead`, at 95%.
   */
  margin: number;
  /**
   * The two are about equal.
   */
  is_close: boolean;
  /**
   * For this turn: what the other does wrong, and then this one's idea. Either may be missing.
   */
  reasons: Sentence[];
  /**
   * The same for the other turn.
   */
  drawbacks: Sentence[];
}
/**
 * One sentence.
 */
export interface Sentence {
  n?: number;
  m?: number;
  place?: string;
  places?: string[];
  contracts?: string[];
  bag?: Items;
  other?: Items;
  dice?: Die[];
  space?: Space;
  rival?: Seat;
  phrase: string;
  parts: {
    [k: string]: Part[];
  };
  /**
   * It says what the worse turn does wrong. Otherwise it gives the idea of the better one.
   */
  is_fault: boolean;
}
/**
 * Some words within a sentence, such as "take 3 pepper at the bazaar".
 */
export interface Part {
  n?: number;
  m?: number;
  place?: string;
  places?: string[];
  contracts?: string[];
  bag?: Items;
  other?: Items;
  dice?: Die[];
  space?: Space;
  rival?: Seat;
  /**
   * Its key in the catalogues.
   */
  phrase: string;
  /**
   * By name, the lists of shorter phrases within it.
   */
  parts: {
    [k: string]: Part[];
  };
}
export interface Plan {
  /**
   * One to three that differ, likeliest first.
   */
  routes: PlannedRoute[];
  /**
   * So many were played out.
   */
  games: number;
  /**
   * The posts of the likeliest route, in their order.
   */
  route: PlannedPost[];
  /**
   * Its roads.
   */
  steps: PlannedStep[];
  /**
   * Each of the player's goal cards, with the chance of scoring it.
   */
  goals: PlannedGoal[];
  /**
   * The chance of ending on each slot, best first.
   */
  beijing: number[];
  /**
   * The contracts completed by the end, with those that are already.
   */
  completed: number;
  /**
   * Those now in sight that may be completed, likeliest first.
   */
  contracts: PlannedContract[];
  /**
   * The city cards, most used first.
   */
  cards: PlannedCard[];
}
/**
 * As travelled in one of the games played out. It stands for all that opened much the same posts.
 */
export interface PlannedRoute {
  legs: PlannedLeg[];
  cost: Items;
  games: number;
  chance: number;
  /**
   * The player's expected final score.
   */
  score: number;
}
/**
 * What a route does in one round.
 */
export interface PlannedLeg {
  round: number;
  steps: FromTo[];
  /**
   * So many of them come from contracts, cards and the like, and have no fare.
   */
  free_steps: number;
  posts: string[];
  /**
   * Fares and tolls.
   */
  cost: Items;
}
export interface FromTo {
  from: string;
  to: string;
}
export interface PlannedPost {
  place: string;
  chance: number;
  round: number;
  /**
   * The chance of having placed it by the end of each of the five rounds.
   */
  by_round: number[];
}
export interface PlannedStep {
  from: string;
  to: string;
  round: number;
  chance: number;
}
export interface PlannedGoal {
  goal: string;
  chance: number;
}
export interface PlannedContract {
  contract: string;
  chance: number;
  /**
   * It was completed in so many of those that were played out.
   */
  games: number;
  /**
   * The likeliest.
   */
  round: number;
}
export interface PlannedCard {
  card: string;
  place: string;
  uses: number;
}
export interface AnalysisSummary {
  names: string[];
  characters: (string | null)[];
  round: number;
  variations: number;
  latest: LatestMove;
  result?: MainLineResult;
  id: string;
  title: string;
  uploaded: boolean;
  recording: boolean;
  /**
   * Seconds since 1970.
   */
  updated: number;
}
export interface LatestMove {
  id: number;
  number: number;
}
export interface MainLineResult {
  scores: number[];
  /**
   * None while somebody's goals are unknown.
   */
  winners: number[];
  /**
   * Some of its contracts were drawn at random.
   */
  is_guessed: boolean;
  /**
   * It did not start at a later turn.
   */
  is_whole: boolean;
}
export interface AnalysisText {
  /**
   * A record, with the variations and the comments.
   */
  text: string;
}
export interface AnalysisVersion {
  id: string;
  /**
   * Send it back with the next change.
   */
  version: number;
}
export interface BazaarStall {
  dice: number;
  levels: Items[];
}
export interface BuyBlackOption {
  move: string;
  reveals?: Reveal;
  enables?: string[];
  kind: "buy_black";
  pay: Items;
}
export interface CardTrade {
  pay: Items;
  get: Items;
}
/**
 * Without a `deal`, it keeps the one that it has.
 */
export interface ChangedAnalysis {
  version: number;
  title?: string;
  deal?: string | null;
  moves: TreeMove[];
  recording?: boolean;
  seat?: number | null;
}
export interface TreeMove {
  id: number;
  parent: number;
  move: string;
  deal?: string | null;
  recorded?: boolean;
  comment?: string;
  waiting?: boolean;
  seat?: number;
  /**
   * @maxItems 20
   */
  cards?: string[];
}
export interface ChangedNotes {
  before: string;
  text: string;
}
/**
 * The mean of what a character's plan speaks of, for that character and for all the others.
 */
export interface CharacterFigures {
  own: number;
  others: number;
}
export interface CharacterPowers {
  /**
   * Where each starts, if not as the other characters' do.
   */
  figures?: string[];
  starting_posts?: string[];
  income?: Items;
  extra_posts?: number;
  sets_dice?: boolean;
  white_die?: boolean;
  pays_no_fees?: boolean;
  shares?: boolean;
  posts_on_the_way?: boolean;
  hops?: boolean;
}
/**
 * Each seat's expected score and chance of winning after so many `moves`. At the end, the result.
 */
export interface ChartPoint {
  moves: number;
  round: number;
  /**
   * Who is to move, and from whose view it is seen. Null at the end.
   */
  seat: Seat | null;
  scores: number[];
  chances: number[];
}
export interface CheckedSetup {
  /**
   * The first hundred.
   */
  faults: SetupFault[];
  /**
   * Its header, once there is no fault.
   */
  record: string | null;
}
export interface SetupFault {
  fault: string;
  facts: {
    [k: string]: number | string | string[];
  };
  /**
   * In English.
   */
  cause: string;
  field: string;
  /**
   * With which it clashes.
   */
  other_field: string | null;
}
export interface ChooseOption {
  move: string;
  reveals?: Reveal;
  enables?: string[];
  kind: "choose";
  character: string;
}
/**
 * A card has `by_die`, or `per` and `get`, or `trades`.
 */
export interface CityCard {
  by_die?: Items[];
  per?: "post" | "completed";
  get?: Items;
  trades?: CardTrade[];
  one_trade_only?: boolean;
}
export interface Claim {
  /**
   * @maxItems 4
   */
  tokens?: string[];
}
/**
 * The first message.
 */
export interface Hello {
  /**
   * @maxItems 4
   */
  tokens?: string[];
  since?: number | null;
  key?: string | null;
  /**
   * @maxItems 4
   */
  yours?: number[];
  type: "hello";
}
export interface Ping {
  type: "ping";
}
export interface ClubListed {
  id: string;
  name: string;
  members: number;
}
/**
 * All but the rating is of one season, and of the games that count.
 */
export interface ClubMember {
  number: number;
  name: string;
  resting: boolean;
  removable: boolean;
  rank: number;
  points: number;
  vp: number;
  games: number;
  wins: number;
  /**
   * Of all seasons. Null until they have finished a game against another member.
   */
  rating: number | null;
}
export interface ClubNamed {
  id: string;
  name: string;
}
export interface ClubTable {
  id: string;
  event: Fixture;
}
/**
 * The event that a table is part of, and which of its rounds.
 */
export interface Fixture {
  id: string;
  name: string;
  round: number;
}
export interface ClubView {
  id: string;
  name: string;
  /**
   * The asker is.
   */
  organiser: boolean;
  /**
   * The asker's number as a member, which is the same in the club's events.
   */
  you: number | null;
  /**
   * The one that is shown.
   */
  season: number;
  seasons: number;
  can_end_season: boolean;
  /**
   * Best first.
   */
  members: ClubMember[];
  /**
   * Those of the season, and any other that is still going on. Latest first.
   */
  events: EventListed[];
  /**
   * The asker's running games.
   */
  tables: ClubTable[];
}
export interface EventListed {
  id: string;
  name: string;
  organiser: boolean;
  closed: boolean;
  members: number;
  rounds: number;
  in_club: boolean;
}
/**
 * The rest of a turn, up to `end` or to the first roll or draw.
 */
export interface CoachLine {
  moves: string[];
  /**
   * What the first of them names, such as a character or two goals.
   */
  names: string[];
  /**
   * What they do, as in a preview.
   */
  events: Happening[];
  reveals: Reveal | null;
  /**
   * The player's expected final score.
   */
  score: number;
  /**
   * The best turn against the second, any other against the best, a review's against the turn played.
   */
  comparison: Comparison | null;
}
export interface CompleteOption {
  move: string;
  reveals?: Reveal;
  enables?: string[];
  kind: "complete";
  contract: string;
  pay: Items;
  gain: Items;
}
export interface Components {
  places: {
    [k: string]: MapPlace;
  };
  routes: MapRoad[];
  bazaar: {
    [k: string]: BazaarStall;
  };
  space_rewards: {
    [k: string]: Items;
  };
  prices: {
    [k: string]: Items;
  };
  row_bonus: number[];
  compensation_below: number;
  final_scoring: FinalScoring;
  own_dice: number;
  travel_dice: number;
  contracts_held: number;
  posts: number;
  figures: string[];
  characters: {
    [k: string]: CharacterPowers;
  };
  mercator_shares: {
    [k: string]: MercatorShare;
  };
  travel_fare: number[];
  beijing_vp: number[];
  goal_places_vp: number[];
  post_vp: {
    [k: string]: number;
  };
  incomes: {
    [k: string]: IncomeTile;
  };
  tiles: {
    [k: string]: Items;
  };
  cards: {
    [k: string]: CityCard;
  };
  starting_contracts: {
    [k: string]: ContractTile;
  };
  contracts: {
    [k: string]: ContractTile;
  };
  goals: {
    [k: string]: GoalCard;
  };
}
export interface MapPlace {
  kind: "start" | "city" | "town" | "beijing" | "oasis";
  /**
   * Roughly where it lies, as x and y.
   */
  at: number[];
  cards?: number;
}
export interface MapRoad {
  between: string[];
  toll: Items;
}
export interface FinalScoring {
  coins_per_vp: number;
  goods_per_vp: number;
  most_contracts_vp: number;
}
export interface MercatorShare {
  most_players: number;
  reward: Items;
}
export interface IncomeTile {
  home: string;
  reward: Items;
}
export interface ContractTile {
  cost: Items;
  reward: Items;
}
export interface GoalCard {
  places: string[];
  vp: number;
}
export interface CorrectedResult {
  round: number;
  table: number;
  /**
   * @maxItems 4
   */
  scores: number[];
  /**
   * @maxItems 4
   */
  counts: boolean[];
  reason: string;
}
export interface Course {
  lessons: ListedLesson[];
  measured: Measurements;
}
export interface ListedLesson {
  name: LessonName;
  /**
   * The id of its position.
   */
  puzzle: string;
  is_done: boolean;
}
export interface Measurements {
  /**
   * Played with each habit, and again without.
   */
  games: number;
  habits: Habits;
  /**
   * The widest among the habits, at 95%.
   */
  margin: number;
  observed: Observations;
  /**
   * By lesson: what the answer gains on the tempting turn.
   */
  leads: {
    [k: string]: number;
  };
  characters: {
    [k: string]: CharacterFigures;
  };
}
/**
 * By how many points each leaves a bot further behind its rival.
 */
export interface Habits {
  no_contracts: number;
  no_travel: number;
  no_early_town: number;
  no_fees: number;
  no_black_dice: number;
  no_cards: number;
}
/**
 * Of bots that play freely. Amounts are for one player and one game.
 */
export interface Observations {
  fees: number;
  /**
   * Those that were bought.
   */
  black_dice: number;
  /**
   * The share of 1s and 2s among the dice at the Khan and on Coins.
   */
  low_at_khan: number;
  low_at_bazaar: number;
  /**
   * The share of players who have a post there.
   */
  in_beijing: number;
  /**
   * Their points for the slot and for goods.
   */
  from_beijing: number;
  /**
   * The share of games won by a player who alone completed the most.
   */
  most_contracts_wins: number;
  /**
   * The share of players who keep another pair of goals than that with the most points.
   */
  poorer_goals: number;
}
export interface Created {
  id: string;
  tokens: (string | null)[];
  /**
   * Null without open seats.
   */
  invitation: string | null;
  /**
   * For a table of bots alone, which DELETE with this token ends. Null for any other.
   */
  stop_token: string | null;
}
export interface DiscardOption {
  move: string;
  reveals?: Reveal;
  enables?: string[];
  kind: "discard";
  contract: string;
}
/**
 * The viewer's choices that are still to come in this phase, and that wait for nobody.
 */
export interface Early {
  /**
   * The answers that are kept.
   */
  given: (KeepOption | TakeOption | IncomeOption)[];
  /**
   * Of the next question. Null once all are answered.
   */
  options: Options | null;
  /**
   * As the position will have it at that question.
   */
  pending: PendingTask[];
}
export interface KeepOption {
  move: string;
  reveals?: Reveal;
  enables?: string[];
  kind: "keep";
  goals: string[];
  places: string[];
  most_vp: number;
}
export interface TakeOption {
  move: string;
  reveals?: Reveal;
  enables?: string[];
  kind: "take";
  gain: Items;
}
export interface IncomeOption {
  move: string;
  reveals?: Reveal;
  enables?: string[];
  kind: "income";
  town: string;
  gain: Items;
}
/**
 * Everything about the viewer's decision.
 */
export interface Options {
  /**
   * One for each legal move. Empty unless the viewer decides.
   */
  moves: Option[];
  /**
   * Between actions, why each of these cannot be used at all: a space, a contract in hand by its id, "purse",
   * "reroll", "adjust", "buy_black", "end". During a pick: the contracts of the row. During a journey: the
   * neighbouring places. During trades: each trade, by its move.
   */
  why_not: {
    [k: string]: Reason;
  };
  /**
   * For a usable space, the dice that it refuses, joined by spaces in the order of the hand.
   */
  why_not_with: {
    [k: string]: {
      [k: string]: Reason;
    };
  };
  /**
   * During a journey: where it can go from here, cheapest first.
   */
  routes: Route[];
  /**
   * `end` is legal, and nothing else is but purse, reroll and adjust.
   */
  only_end: boolean;
}
export interface PlaceOption {
  move: string;
  reveals?: Reveal;
  enables?: string[];
  kind: "place";
  /**
   * Or "purse".
   */
  space: Space;
  /**
   * As they are in the hand: Raschid's are "?" and "b?", with one option for each `value`.
   */
  dice: Die[];
  value: number;
  /**
   * At the bazaar.
   */
  level?: number;
  fee?: number;
  payee?: Payee;
  /**
   * Left out for contracts, travel and trading cards, which have `up_to`.
   */
  gain?: Items;
  /**
   * The furthest place of the row, or the most steps or trades.
   */
  up_to?: number;
  /**
   * At the Khan: the other players whose dice could go there now, and cannot after this one.
   */
  blocks?: Seat[];
  /**
   * What Mercator gets from it.
   */
  shares?: Share;
}
export interface Share {
  seat: Seat;
  bag: Items;
}
export interface RerollOption {
  move: string;
  reveals?: Reveal;
  enables?: string[];
  kind: "reroll";
  die: Die;
  pay: Items;
}
export interface EndOption {
  move: string;
  reveals?: Reveal;
  enables?: string[];
  kind: "end";
  /**
   * This is the player's last turn of the round, and these contracts could be completed.
   */
  forgotten?: string[];
}
export interface PickOption {
  move: string;
  reveals?: Reveal;
  enables?: string[];
  kind: "pick";
  contract: string;
  place: number;
  /**
   * The coins or camels that places 5 and 6 give.
   */
  bonus?: number;
}
export interface StepOption {
  move: string;
  reveals?: Reveal;
  enables?: string[];
  from: string;
  to: string;
  kind: "step";
  fare: number;
  toll: Items;
  /**
   * The fare and the toll together.
   */
  pay: Items;
}
export interface RelocateOption {
  move: string;
  reveals?: Reveal;
  enables?: string[];
  from: string;
  to: string;
  kind: "relocate";
  loses: PostWorth;
}
/**
 * What a post gives where it stands.
 */
export interface PostWorth {
  /**
   * Points at the end: the viewer's goals, and Beijing's slot and goods.
   */
  vp: number;
  income?: Items;
  cards?: string[];
  /**
   * The viewer's goal cards that name the place.
   */
  goals?: string[];
}
export interface TradeOption {
  move: string;
  reveals?: Reveal;
  enables?: string[];
  kind: "trade";
  pay: Items;
  gain: Items;
  /**
   * How many times in a row this trade could still be made.
   */
  most: number;
}
export interface StopOption {
  move: string;
  reveals?: Reveal;
  enables?: string[];
  kind: "stop";
}
/**
 * One figure's way to a place.
 *
 * A place has several when none is best in every way (coins, camels, Wilhelm's posts, the steps left for
 * the other Polo).
 */
export interface Route {
  from: string;
  to: string;
  /**
   * The places entered, `to` last.
   */
  path: string[];
  /**
   * The steps, without `stop`.
   */
  moves: string[];
  fare: number;
  tolls: Items;
  /**
   * The posts that the whole journey would place if it ended there.
   */
  posts: string[];
}
export interface EarlyAnswers {
  /**
   * @maxItems 100
   */
  moves: string[];
}
/**
 * The connection then closes.
 */
export interface ErrorMessage {
  record?: RecordFault;
  retry_after?: number;
  code: RefusalCode;
  message: string;
  type: "error";
}
/**
 * The reader's own `RecordError`.
 */
export interface RecordFault {
  line: number | null;
  cause: string;
  code: string;
  detail: string;
  /**
   * Names the sentence of `cause`, which `facts` fills.
   */
  fault: string;
  facts: {
    [k: string]: number | string | string[];
  };
  /**
   * The part of the set-up that is at fault, such as `piles.1.0`.
   */
  field: string | null;
  /**
   * What is wrong with an illegal move of an uploaded file.
   */
  misfit?: Misfit;
}
export interface EventMember {
  number: number;
  name: string;
  resting: boolean;
  removable: boolean;
  rank: number;
  points: number;
  vp: number;
  results: EventResult[];
}
/**
 * A member's finished game.
 */
export interface EventResult {
  round: number;
  table: number;
  seat: Seat;
  place: number;
  vp: number;
  points: number;
  /**
   * False if a bot made more than half of the seat's moves, or the organiser says so.
   */
  counts: boolean;
  corrected: boolean;
}
/**
 * What an event's WebSocket sends, at once and after each change.
 */
export interface EventMessage {
  type: "update";
  /**
   * As for somebody who is neither its organiser nor a member.
   */
  event: EventView;
}
export interface EventView {
  id: string;
  name: string;
  settings: TableOptions;
  closed: boolean;
  /**
   * Some table has not finished.
   */
  playing: boolean;
  /**
   * The asker is.
   */
  organiser: boolean;
  /**
   * The asker's number as a member.
   */
  you: number | null;
  /**
   * Best first.
   */
  members: EventMember[];
  rounds: EventRound[];
  notices: EventNotice[];
  /**
   * Those with which rounds were last started.
   */
  choices: RoundChoices;
  club: ClubNamed | null;
}
export interface TableOptions {
  characters: ("random" | "first" | "draft") | string[];
  fee: FeeRule;
  goal_choice: boolean;
  random_incomes: boolean;
  hints: boolean;
  /**
   * The limit on a turn, if there is one.
   */
  turn_seconds?: number;
}
export interface EventRound {
  duplicate: boolean;
  seating: "mixed" | "standings" | "final";
  /**
   * Somebody has moved.
   */
  begun: boolean;
  /**
   * It is a duplicate round of which some table has not finished.
   */
  sealed: boolean;
  /**
   * The members whose seat went to another.
   */
  replaced: number[];
  tables: EventTable[];
}
export interface EventTable {
  id: string;
  number: number;
  /**
   * Of the game: 1 to 5, or 0 before.
   */
  round: number;
  /**
   * Who acts.
   */
  seat: Seat | null;
  /**
   * Everybody has let a bot play, and the bots wait for one of them.
   */
  paused: boolean;
  over: boolean;
  winners: Seat[];
  /**
   * Why the organiser has corrected the result.
   */
  correction: string | null;
  seats: EventSeat[];
}
export interface EventSeat {
  seat: Seat;
  name: string;
  kind: "human" | "open" | "bot";
  bot: Bot | null;
  /**
   * Null for a bot that fills in.
   */
  member: number | null;
  connected: boolean;
  character: string | null;
  /**
   * The track, or the final total. Null, like `character`, while the round is sealed.
   */
  score: number | null;
  /**
   * The same before any correction.
   */
  played_score: number | null;
  counts: boolean;
}
/**
 * Something that the organiser has brought about.
 */
export interface EventNotice {
  what: NoticeKind;
  round: number;
  /**
   * 0, like `round`, where it is about none.
   */
  table: number;
  /**
   * Of the member, and then of their substitute.
   */
  names: string[];
  reason: string;
}
export interface RoundChoices {
  size: number;
  bot: Bot | null;
  duplicate: boolean;
  seating: "mixed" | "standings" | "final";
  count: number;
}
/**
 * By their latest seat.
 */
export interface Friend {
  table: string;
  seat: Seat;
  name: string;
  rivals: string[];
  played: number;
}
export interface FriendsSeat {
  table: string;
  seat: number;
}
export interface Handover {
  seat: number;
  bot: string | null;
  wait?: boolean;
}
export interface Health {
  ok: boolean;
  tables_in_memory: number;
  pages: number;
}
/**
 * What the player's key holds at a table.
 */
export interface Held {
  /**
   * None for a spectator, and several on a shared screen.
   */
  yours: Seat[];
  was_replaced?: boolean;
  /**
   * Of a table of bots alone, who may delete it.
   */
  is_maker: boolean;
}
export interface Hint {
  /**
   * Best first.
   */
  plans: HintedLine[];
}
export interface HintRequest {
  version?: number | null;
  plans?: boolean;
}
export interface Identified {
  id: string;
}
export interface Invited {
  invitation: string;
}
export interface Join {
  name?: string;
  seat?: number | null;
}
export interface Joined {
  seat: Seat;
  token: string;
}
export interface JudgedAttempt {
  /**
   * close: an inaccuracy. early: it rolls or draws before the main action. Neither counts as an attempt.
   */
  verdict: PuzzleVerdict;
  /**
   * The points lost against the best turn.
   */
  behind: number;
  /**
   * Of `behind`, at 95%.
   */
  margin: number;
  /**
   * Its main action is that of the best turn.
   */
  same_action: boolean;
  /**
   * When the puzzle comes back.
   */
  returns: number | null;
}
export interface Key {
  key: string;
}
export interface KindLoss {
  kind: DecisionKind;
  /**
   * A game.
   */
  points: number;
  share: number;
}
export interface KnownBoard {
  /**
   * Best first. Empty for a game that starts from a later position.
   */
  characters: RankedCharacter[];
  /**
   * By their points, and then by their use.
   */
  cards: RankedCard[];
  /**
   * So many were played out.
   */
  games: number;
}
export interface RankedCharacter {
  character: string;
  /**
   * The expected final score, as the mean over the seats.
   */
  score: number;
  /**
   * What the power gains on this board, and in the lower half what speaks against it, if anything.
   */
  reasons: Sentence[];
}
export interface RankedCard {
  card: string;
  place: string;
  /**
   * What it adds to a player's expected final score, to the nearest half.
   */
  points: number;
  steps: number;
  /**
   * Both of one journey there from Venezia.
   */
  cost: Items;
  /**
   * In so many of the `games`, the player had a post there.
   */
  visitors: number;
  /**
   * In all of those games together.
   */
  uses: number;
}
export interface LeaveOut {
  leave_out: number;
}
/**
 * On the ladder: 1 is the novice, 5 the master, and 0 the floor. `low` and `high` are at 95%.
 */
export interface Level {
  rung: number;
  low: number;
  high: number;
  loss: number;
  games: number;
}
export interface LineBot {
  record: string;
  open?: boolean;
  bot: string;
}
export interface LineCards {
  record: string;
  cards: {
    [k: string]: string;
  };
}
export interface LineComparison {
  record: string;
  /**
   * @maxItems 8
   */
  also?: string[][];
  effort?: number;
  turn: number;
  other: number;
}
/**
 * Where a record stops, and what can be done there.
 */
export interface LineEnd {
  /**
   * As the seat to move sees it; with `open`, everybody's goals too.
   */
  position: Position;
  /**
   * Null at the end of the game, and while dice wait to be rolled.
   */
  options: Options | null;
  /**
   * The colour of each die that waits: "" for the player's own, "w" or "b".
   */
  to_roll: string[];
  /**
   * With `open`: the contracts that the last move brought to light, by their field in the set-up.
   */
  turned_up: {
    [k: string]: string;
  };
  /**
   * All the contracts that those could have been.
   */
  unseen: string[];
}
export interface LineMoves {
  record: string;
  open?: boolean;
  /**
   * @minItems 1
   * @maxItems 100
   */
  moves: string[];
}
export interface LinePlayed {
  steps: LineStep[];
  end: LineEnd;
  /**
   * With those steps.
   */
  record: string;
}
export interface LineStep {
  move: string;
  kind:
    | "coins"
    | "bazaar"
    | "khan"
    | "contracts"
    | "travel"
    | "card"
    | "complete"
    | "purse"
    | "reroll"
    | "adjust"
    | "buy_black"
    | "end"
    | "take"
    | "pick"
    | "discard"
    | "step"
    | "relocate"
    | "income"
    | "trade"
    | "stop"
    | "choose"
    | "keep"
    | "roll";
  names?: string[];
  number: number;
  seat: Seat;
  events: Happening[];
  position: Position;
  /**
   * It was the only option, and was made for the player.
   */
  forced?: true;
  /**
   * The record's header from this move on, if the move has changed it by turning up cards.
   */
  deal?: string;
  /**
   * With `open`: the face-down contracts that it turned up. `C12?` was drawn at random, and not seen.
   */
  cards?: string[];
}
export interface LinePreview {
  record: string;
  /**
   * @maxItems 100
   */
  moves: string[];
}
export interface LineRequest {
  record: string;
  open?: boolean;
}
/**
 * With `or_longer`, a thought of more effort serves too, if one has been kept.
 */
export interface LineThought {
  record: string;
  /**
   * @maxItems 8
   */
  also?: string[][];
  effort?: number;
  or_longer?: boolean;
}
/**
 * For the log: what became of a new link to a seat, after so many `moves`.
 */
export interface LinkNoteView {
  moves: number;
  seat: Seat;
  /**
   * Whoever has "opened" it sees the seat's goals. "kept": it comes from an earlier game.
   *
   * "substituted": an event's organiser has given the seat to another member.
   */
  what: "issued" | "opened" | "kept" | "substituted";
  /**
   * Who issued it, or 0 for an organiser. Who opened it, if they are known to sit at this table.
   */
  by: Seat | null;
}
/**
 * Points that the player's own rolls and draws gave, against average ones. May be below 0.
 */
export interface Luck {
  dice: number;
  draws: number;
}
export interface NameCards {
  at: number;
  cards: {
    [k: string]: string;
  };
}
export interface NameTable {
  /**
   * @maxItems 4
   */
  names: string[];
  /**
   * @maxItems 4
   */
  goals: string[][];
  fee: "opponent" | "bank";
}
/**
 * Of a `record`, or of a fresh deal for so many `players`. `moves` take the place of the record's.
 */
export interface NewAnalysis {
  record?: string | null;
  players?: number | null;
  draft?: boolean;
  fee?: "opponent" | "bank";
  moves?: TreeMove[] | null;
  title?: string;
  /**
   * @maxItems 4
   */
  bots?: (string | null)[];
  /**
   * @maxItems 2000
   */
  stints?: PlayedStint[];
  recording?: boolean;
  seat?: number | null;
}
/**
 * As a table's replay gives it.
 */
export interface PlayedStint {
  moves: number;
  seat: number;
  by: "record" | "bot" | "person";
  bot: string | null;
  person: number | null;
}
export interface NewClub {
  name: string;
}
export interface NewEvent {
  fee?: "opponent" | "bank";
  goal_choice?: boolean;
  random_incomes?: boolean;
  turn_seconds?: number | null;
  name: string;
  characters?: "random" | "first" | "draft";
  hints?: boolean;
  club?: string | null;
  sign_up?: boolean;
}
export interface NewMember {
  name: string;
}
export interface NewMessage {
  text: string;
}
export interface NewMoves {
  version: number;
  move?: string | null;
  /**
   * @maxItems 100
   */
  moves?: string[];
  forced?: boolean;
}
export interface NewRound {
  number: number;
  size?: 2 | 3 | 4;
  bot?: string | null;
  duplicate?: boolean;
  seating?: "mixed" | "standings" | "final";
  count?: number;
}
export interface NewSeason {
  number: number;
}
export interface NewTable {
  fee?: "opponent" | "bank";
  goal_choice?: boolean;
  random_incomes?: boolean;
  turn_seconds?: number | null;
  /**
   * @minItems 2
   * @maxItems 4
   */
  seats: string[];
  /**
   * @maxItems 4
   */
  names?: string[];
  characters?: string | string[];
  hints?: boolean | null;
  draw_order?: boolean;
  record?: string | null;
  at?: number | null;
  board?: string | null;
}
/**
 * What the WebSocket would have told.
 */
export interface News {
  /**
   * Null if the table is still at that version.
   */
  update: Update | null;
  presence: Presence[];
}
/**
 * What has happened since a version: keep the first `keep` steps that you have, then add `steps`.
 */
export interface Update {
  /**
   * Lower than what you have after an undo. 0 with the whole log.
   */
  keep: number;
  /**
   * Only with the whole log, whose steps have no positions: what happened before move 1.
   */
  opening?: Happening[];
  table: TableView;
  steps: Step[];
  /**
   * For whoever follows the table by a key.
   */
  held?: Held;
}
/**
 * A table as the bearer of a token sees it, or a spectator without one.
 */
export interface TableView {
  id: string;
  /**
   * Grows with every change, undo included. Send it back with a move.
   */
  version: number;
  /**
   * Who acts. Null at the end, and while seats are open.
   */
  seat: Seat | null;
  /**
   * Empty unless the viewer acts.
   */
  legal: string[];
  over: boolean;
  /**
   * The viewer. Null for a spectator.
   */
  you: Seat | null;
  /**
   * Seats are still open.
   */
  waiting: boolean;
  host: Seat | null;
  seats: SitterView[];
  settings: TableOptions;
  /**
   * Whoever made it from a record may know the deal.
   */
  from_record: boolean;
  /**
   * The number of moves so far, rolls included.
   */
  moves: number;
  /**
   * Null unless the viewer acts.
   */
  options: Options | null;
  /**
   * Only while another seat acts, and the viewer has such a choice to come.
   */
  early?: Early;
  can: Permissions;
  notes: NoteView[];
  links: LinkNoteView[];
  /**
   * How many messages the players have written to each other.
   */
  said: number;
  /**
   * No person is playing, and the bots were asked to wait for one.
   */
  paused: boolean;
  /**
   * The table that somebody made to play again. The same tokens open it.
   */
  rematch: string | null;
  /**
   * The event that the table is part of. Null for a spectator, since that id lets one join.
   */
  event: string | null;
  /**
   * Other tables play this deal. Until all have finished, the end shows no rival's goals and no winner.
   */
  sealed: boolean;
  position: Position;
}
export interface SitterView {
  seat: Seat;
  /**
   * Empty for none.
   */
  name: string;
  /**
   * A person's seat stays "human" while a bot plays it for them.
   */
  kind: "human" | "open" | "bot";
  /**
   * Who plays it, if no person does.
   */
  bot: Bot | null;
}
/**
 * What the viewer may do now.
 */
export interface Permissions {
  undo: boolean;
  hint: boolean;
  /**
   * A whole turn, also while the bots play.
   */
  take_back: boolean;
  /**
   * In the viewer's turns.
   */
  tutor: boolean;
  /**
   * The record, the viewer, the review and playing on.
   */
  study: boolean;
}
/**
 * For the log: a seat changed hands after so many `moves`.
 */
export interface NoteView {
  moves: number;
  seat: Seat;
  /**
   * Null when the person took their seat back.
   */
  bot: Bot | null;
  /**
   * The seat itself, another player's, or 0 for an organiser.
   */
  by: Seat;
  /**
   * The bot played only the rest of an overdue turn. The seat stayed the person's.
   */
  one_turn?: true;
}
/**
 * A move in a table's log. `move` is just "keep" for goals that the viewer may not see.
 */
export interface Step {
  move: string;
  kind:
    | "coins"
    | "bazaar"
    | "khan"
    | "contracts"
    | "travel"
    | "card"
    | "complete"
    | "purse"
    | "reroll"
    | "adjust"
    | "buy_black"
    | "end"
    | "take"
    | "pick"
    | "discard"
    | "step"
    | "relocate"
    | "income"
    | "trade"
    | "stop"
    | "choose"
    | "keep"
    | "roll";
  names?: string[];
  number: number;
  seat: Seat;
  events: Happening[];
  /**
   * It was the only option, and was made for the player.
   */
  forced?: true;
  /**
   * After the move: for the last 150 steps of a catch-up, but for the very last, which has the table's.
   */
  position?: Position;
}
export interface Presence {
  seat: Seat;
  connected: boolean;
  /**
   * Gone so long that any player may hand the seat to a bot.
   */
  long_gone: boolean;
}
export interface OnLine {
  record: string;
}
export interface OneMember {
  member: number;
}
export interface OneRound {
  number: number;
}
export interface OneTable {
  round: number;
  table: number;
}
export interface OtherSeat {
  seat: number;
}
export interface Outcome {
  /**
   * The moves made: those asked for, up to the first that reveals something. Commit these.
   */
  moves: string[];
  events: Happening[];
  reveals: Reveal | null;
  fee: number;
  fare: number;
  tolls: Items;
  /**
   * The viewer's total, with fee, fare and tolls.
   */
  paid: Items;
  /**
   * The viewer's total, with what is still owed.
   */
  gained: Items;
  posts: Post[];
  /**
   * Posts still to be placed by relocating: the next decisions are those.
   */
  relocations: number;
}
export interface Overdue {
  seat: number;
}
export interface OwnNotes {
  text: string;
}
export interface PlacedSetup {
  seat: number;
  /**
   * An action space, or a city card's id.
   */
  space: string;
  dice: string[];
}
export interface PlayInstead {
  after: number;
  /**
   * @minItems 1
   * @maxItems 100
   */
  moves: string[];
}
export interface Poll {
  /**
   * @maxItems 4
   */
  tokens?: string[];
  since?: number | null;
  key?: string | null;
  /**
   * @maxItems 4
   */
  yours?: number[];
  you?: number | null;
}
export interface PongMessage {
  type: "pong";
}
/**
 * The beginning of a turn.
 */
export interface PositionSetup {
  round: number;
  turn: number;
  start_player: number;
  /**
   * None: whoever last travelled, or else the start player.
   */
  next_start_player: number | null;
  /**
   * In the supply; None: all that are not in a hand or on the board.
   */
  black_dice: number | null;
  row: (string | null)[];
  /**
   * The contracts known to lie under the special pile, top first.
   */
  under: string[];
  /**
   * Best slot first; may be empty unless several seats are there.
   */
  beijing: number[];
  /**
   * On each space, in the order placed.
   */
  placed: PlacedSetup[];
  seats: SeatSetup[];
}
export interface SeatSetup {
  /**
   * Coin, camel, pepper, silk, gold and vp; 0 where left out.
   */
  stock: {
    [k: string]: number;
  };
  /**
   * In hand.
   */
  dice: string[];
  contracts: (string | null)[];
  /**
   * None: one that nobody remembers.
   */
  completed: (string | null)[];
  /**
   * Empty: where they start.
   */
  figures: string[];
  posts: string[];
}
export interface PresenceMessage {
  type: "presence";
  /**
   * The people's seats.
   */
  seats: Presence[];
}
export interface Preview {
  moves: string[];
  events: Happening[];
  reveals: Reveal | null;
  fee: number;
  fare: number;
  tolls: Items;
  paid: Items;
  gained: Items;
  posts: Post[];
  relocations: number;
  /**
   * After `moves`, less a drawn contract. Before the last one, if that shows a new row or goals.
   */
  position: Position;
  /**
   * What may follow. Empty after a reveal.
   */
  options: Options;
  /**
   * While the journey, trades or picks could go on and `stop` is legal: the same with `stop` added.
   */
  stopped: Outcome | null;
}
export interface PreviewRequest {
  version?: number | null;
  /**
   * @maxItems 100
   */
  moves: string[];
}
export interface Progress {
  reviewing: number;
  paused: boolean;
  /**
   * Oldest first.
   */
  games: ReviewedGame[];
  /**
   * Nothing is to be concluded from fewer.
   */
  fewest_games: number;
  level: Level | null;
  /**
   * False where the engine is not compiled: the bots' losses were measured with a better coach.
   */
  has_ladder: boolean;
  characters: Results[];
  player_counts: Results[];
  /**
   * How many games `rounds`, `kinds` and `costliest` are from. They are empty with too few.
   */
  recent_games: number;
  rounds: RoundLoss[];
  /**
   * Costliest first.
   */
  kinds: KindLoss[];
  /**
   * Where the most points go: two kinds if the games cannot tell them apart.
   */
  costliest: DecisionKind[];
  /**
   * The one to play next.
   */
  opponent: Bot;
}
export interface ReviewedGame {
  table: string;
  kind: GameKind;
  ended: number;
  character: string;
  /**
   * Null for a person.
   */
  rivals: (Bot | null)[];
  score: number;
  won: boolean;
  loss: number;
  /**
   * Those that became puzzles.
   */
  mistakes: number;
  /**
   * A game with any is kept out of the level.
   */
  marks: GameMark[];
  /**
   * After this game, if it counts and enough have.
   */
  level: Level | null;
}
export interface Results {
  /**
   * A character, or a number of players.
   */
  name: string;
  games: number;
  wins: number;
  score: number;
  loss: number;
}
export interface RoundLoss {
  round: number;
  loss: number;
}
export interface PushAddress {
  endpoint: string;
}
export interface PushKey {
  /**
   * The server's public signing key (VAPID), in base64url.
   */
  key: string;
}
/**
 * What the browser's `PushSubscription` holds, and the language of the messages.
 */
export interface PushRequest {
  endpoint: string;
  p256dh: string;
  auth: string;
  language?: string | null;
}
export interface Puzzle {
  id: string;
  /**
   * It holds only what the seat to move could see. `/api/lines/preview` tries moves on it.
   */
  record: string;
  seat: Seat;
  names: string[];
  bots: (Bot | null)[];
  theme: Theme | null;
  /**
   * 1 to 5: the more often weaker bots miss it, the higher. Null for a mistake, like `theme`.
   */
  difficulty: number | null;
  /**
   * The player's own game that it comes from.
   */
  origin: PuzzleOrigin | null;
  /**
   * It was missed before, and has come back.
   */
  is_due: boolean;
  /**
   * At the last attempt that counted, and it has not come back since. Never for a lesson.
   */
  is_solved: boolean;
}
export interface PuzzleOrigin {
  table: string;
  kind: GameKind;
  /**
   * How many were made before the mistake.
   */
  moves: number;
  ended: number;
  played: string[];
  /**
   * What the first of those moves names.
   */
  names: string[];
  /**
   * Of `played`.
   */
  events: Happening[];
}
export interface PuzzleAttempt {
  /**
   * @minItems 1
   * @maxItems 100
   */
  moves: string[];
}
export interface Recovery {
  known?: string[];
}
/**
 * Nothing was changed.
 */
export interface RefusalBody {
  record?: RecordFault;
  retry_after?: number;
  code: RefusalCode;
  /**
   * In English, for programmers. A page puts `code` into its own words.
   */
  message: string;
}
export interface Reissued {
  /**
   * The token for `/rejoin`.
   */
  link: string;
}
/**
 * The costliest choice of a turn under way that loses more than 3 points.
 */
export interface Remark {
  kind: DecisionKind;
  events: Happening[];
  better_line: CoachLine;
  /**
   * It was made after so many of the game's moves.
   */
  moves: number;
  /**
   * Lost by the whole turn, as a review will count them.
   */
  points: number;
}
export interface Rematch {
  rotate?: boolean;
}
export interface ReplaceCard {
  wrong: string;
  right: string;
}
export interface Replacement {
  member: number;
  round?: number | null;
  bot?: string | null;
  substitute?: number | null;
}
/**
 * A whole game. Every position is a spectator's, but with everybody's goals and full scores.
 */
export interface Replay {
  /**
   * As a writer spells it: to download, or to start a table from.
   */
  record: string;
  /**
   * By seat; empty for none.
   */
  names: string[];
  /**
   * By seat: the bot that made most of its moves, if any.
   */
  bots: (Bot | null)[];
  /**
   * Who really played each move. Empty for an uploaded record.
   */
  stints: Stint[];
  notes: NoteView[];
  links: LinkNoteView[];
  /**
   * Before move 1.
   */
  start: Position;
  opening: Happening[];
  steps: ReplayStep[];
}
/**
 * From so many `moves` on, and until the seat's next stint, its moves were made like this.
 */
export interface Stint {
  moves: number;
  seat: Seat;
  /**
   * With "record", they came with the record that the table went on from.
   */
  by: "record" | "bot" | "person";
  bot: Bot | null;
  /**
   * The seat's people are counted from 1, in the order in which they first moved.
   */
  person: number | null;
}
export interface ReplayStep {
  move: string;
  kind:
    | "coins"
    | "bazaar"
    | "khan"
    | "contracts"
    | "travel"
    | "card"
    | "complete"
    | "purse"
    | "reroll"
    | "adjust"
    | "buy_black"
    | "end"
    | "take"
    | "pick"
    | "discard"
    | "step"
    | "relocate"
    | "income"
    | "trade"
    | "stop"
    | "choose"
    | "keep"
    | "roll";
  names?: string[];
  number: number;
  seat: Seat;
  events: Happening[];
  /**
   * After the move.
   */
  position: Position;
}
export interface Rest {
  member: number;
  resting: boolean;
}
export interface Review {
  turns: ReviewedTurn[];
  players: ReviewedPlayer[];
  chart: ChartPoint[];
  openings: ReviewedOpening[];
  swings: Swing[];
}
export interface ReviewedTurn {
  seat: Seat;
  round: number;
  /**
   * The number of its first move, from 1: the turn starts from the position after `move - 1` moves.
   */
  move: number;
  /**
   * All its moves, rolls included.
   */
  played: string[];
  events: Happening[];
  /**
   * Points lost against the best turn, on what the player knew. 0 when within the noise.
   */
  loss: number;
  verdict: Verdict;
  /**
   * What the turn was about; if it lost points, what the fault was about.
   */
  kind: DecisionKind;
  /**
   * Playable from the turn's start. Empty if the turn was best.
   */
  better: string[];
  /**
   * The same, with its events and reasons.
   */
  better_line: CoachLine | null;
}
export interface ReviewedPlayer {
  seat: Seat;
  character: string | null;
  /**
   * Empty for none.
   */
  name: string;
  /**
   * The sum over the player's turns.
   */
  loss: number;
  mean_loss: number;
  /**
   * Up to three indexes into `turns`, costliest first.
   */
  costliest: number[];
  luck: Luck;
}
/**
 * A `choose` or a `keep`.
 */
export interface ReviewedOpening {
  seat: Seat;
  /**
   * Its number in the record, from 1.
   */
  move: number;
  played: string[];
  /**
   * The character or the goals.
   */
  names: string[];
  loss: number;
  verdict: Verdict;
  kind: DecisionKind;
  /**
   * The better move. Empty if the choice was best.
   */
  better: string[];
  better_line: CoachLine | null;
}
/**
 * A large change in a seat's prospects between two of its turns, and what caused most of it.
 */
export interface Swing {
  seat: Seat;
  round: number;
  since: number;
  /**
   * Both in moves made, as in the chart.
   */
  until: number;
  /**
   * The change in the seat's expected final score.
   */
  points: number;
  /**
   * Of winning, before and after.
   */
  chances: number[];
  cause: "turn" | "roll";
  by: Seat;
  /**
   * The number of the roll, or of the turn's first move.
   */
  move: number;
  events: Happening[];
  /**
   * What that turn cost the seat.
   */
  lost: Sentence | null;
}
export interface ReviewProgress {
  done: number;
  /**
   * 0 until the work has begun.
   */
  total: number;
  /**
   * Until the review is there: the turns judged so far, in order, but for the `known` first.
   */
  turns: ReviewedTurn[];
  review: Review | null;
}
/**
 * Every position is a spectator's, but with everybody's goals, as in a replay.
 */
export interface SavedAnalysis {
  id: string;
  version: number;
  deal: string;
  names: string[];
  start: Position;
  opening: Happening[];
  cards: string[];
  waiting: WaitingMove[];
  /**
   * Only its owner can change it.
   */
  yours: boolean;
  title: string;
  /**
   * It follows a game on a real table.
   */
  recording: boolean;
  /**
   * The one that its owner played.
   */
  seat: number | null;
  bots: (Bot | null)[];
  /**
   * Who played at the table that it was made from.
   */
  stints: Stint[];
  /**
   * Parents come first. Of the moves with one parent, the first goes on with the line.
   */
  tree: Branch[];
}
export interface ServerInfo {
  /**
   * What invitations should start with, such as "http://192.168.1.20:1271". Null: the page's own origin.
   */
  address: string | null;
  /**
   * Where its own networks reach it, the likeliest first. Empty on loopback or behind a proxy.
   */
  addresses: string[];
  /**
   * Only this computer can open the links.
   */
  loopback: boolean;
  /**
   * The ladder, weakest first.
   */
  bots: Bot[];
  /**
   * False when the engine runs as plain Python: slower, with weaker bots and a simpler coach.
   */
  compiled: boolean;
  /**
   * The name of the operator's own bot, which a seat asks for as "guest". Null without one.
   */
  guest: string | null;
}
export interface UpdateMessage {
  keep: number;
  opening?: Happening[];
  table: TableView;
  steps: Step[];
  held?: Held;
  type: "update";
}
export interface Setup {
  players: number;
  fee: string;
  /**
   * Empty with a draft.
   */
  characters: (string | null)[];
  /**
   * Empty without one.
   */
  draft: (string | null)[];
  /**
   * By town.
   */
  incomes: {
    [k: string]: string | null;
  };
  /**
   * By city; in a position, "none" for one that was taken.
   */
  tiles: {
    [k: string]: string | null;
  };
  /**
   * By city.
   */
  cards: {
    [k: string]: (string | null)[];
  };
  /**
   * Five; in a position, those of the rounds begun are empty.
   */
  piles: (string | null)[][];
  /**
   * Its face-down cards, top first; None: all unknown.
   */
  special: (string | null)[] | null;
  /**
   * Empty in a position.
   */
  starting: (string | null)[];
  goals: (string | null)[][];
  /**
   * Handicaps; each empty in a position.
   */
  extras: {
    [k: string]: number;
  }[];
  names: string[];
  position: PositionSetup | null;
}
export interface SetupRequest {
  setup: Setup;
}
export interface SetupSource {
  record: string;
}
export interface Shelf {
  name: ShelfName;
  total: number;
  new: number;
  /**
   * Missed ones whose time has come.
   */
  due: number;
  /**
   * At the last attempt that counted.
   */
  solved: number;
  /**
   * The id of the puzzle to try now.
   */
  next: string | null;
  /**
   * When the next missed one comes back, in seconds since 1970.
   */
  returns: number | null;
}
export interface Shelves {
  reviewing: number;
  paused: boolean;
  shelves: Shelf[];
}
export interface Solution {
  /**
   * Best first.
   */
  turns: HintedLine[];
  /**
   * The place in `turns` of the moves that were sent, from 0.
   */
  tried: number | null;
  /**
   * That of the mistake: the player's own, or in the collection the tempting turn.
   */
  played: number | null;
  returns: number | null;
}
export interface SolutionRequest {
  /**
   * @maxItems 100
   */
  moves?: string[];
}
export interface SomeGames {
  /**
   * Those that wait for the player come first, and then the latest.
   */
  games: Summary[];
  more: boolean;
}
export interface Summary {
  id: string;
  /**
   * The seats of the tokens that were shown, or of the player.
   */
  yours: Seat[];
  seats: SummarySeat[];
  settings: TableOptions;
  waiting: boolean;
  paused: boolean;
  /**
   * Somebody else keeps the table if these seats are given up.
   */
  shared: boolean;
  over: boolean;
  round: number;
  seat: Seat | null;
  winners: Seat[];
  rematch: string | null;
  event?: Fixture;
  /**
   * Seconds since 1970.
   */
  created: number;
  /**
   * Of a finished game, when it ended.
   */
  updated: number;
}
export interface SummarySeat {
  seat: Seat;
  name: string;
  kind: "human" | "open" | "bot";
  bot: Bot | null;
  character: string | null;
  /**
   * The track, or the final total. Null at the end while the table is sealed.
   */
  score: number | null;
}
export interface TableTokens {
  id: string;
  /**
   * By seat; null for the seats that are not the asker's.
   */
  tokens: (string | null)[];
}
export interface TakeBack {
  version: number;
  moves?: number | null;
}
export interface TalkMessage {
  seat: Seat;
  /**
   * That of the seat when it was written.
   */
  name: string;
  text: string;
  written: number;
}
/**
 * A table's clock, in seconds, at the moment of asking.
 */
export interface Times {
  /**
   * By seat. A bot's thinking is not counted.
   */
  used: number[];
  /**
   * The person who is waited for.
   */
  running: Seat | null;
  /**
   * Of this turn's limit, down to 0. Null without a limit, or while nobody's time runs.
   */
  left: number | null;
}
/**
 * With no `change`, the moves that wait are only tried again.
 */
export interface TreeCorrection {
  deal: string;
  moves: TreeMove[];
  title?: string;
  change?: PlayInstead | LeaveOut | NameCards | NameTable | ReplaceCard | null;
}
export interface TutorQuestion {
  version?: number | null;
  above?: number;
}
export interface Tutored {
  /**
   * Null if the turn is sound, or cannot be ended yet.
   */
  remark: Remark | null;
}
export interface UndoRequest {
  version: number;
  to?: "choice" | "turn";
}
export interface Wallet {
  /**
   * @maxItems 200
   */
  tables: WalletEntry[];
}
export interface WalletEntry {
  id: string;
  /**
   * @maxItems 4
   */
  tokens: string[];
}
export interface WholeTree {
  deal: string;
  moves: TreeMove[];
  title?: string;
}
export interface Worth {
  item: "coin" | "camel" | "pepper" | "silk" | "gold" | "black_die";
  /**
   * What one more adds to the expected final score.
   */
  points: number;
}
export interface Worths {
  /**
   * Whose turn it is. Null between turns.
   */
  seat: Seat | null;
  /**
   * At the start of that turn. There is none for a black die while the supply has none.
   */
  worths: Worth[];
}
