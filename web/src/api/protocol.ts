// Written by ./run generate, from the C++. Do not edit.

export interface Roll {
  type: "roll";
}

export type Direction =
  | "north"
  | "east"
  | "south"
  | "west";

export type TileId = number;

export interface Go {
  type: "go";
  direction: Direction;
  to: TileId;
}

export interface WalkOn {
  type: "walk-on";
}

export interface StopHome {
  type: "stop-home";
}

export type PieceId = number;

export interface Fight {
  type: "fight";
  target: PieceId;
}

export interface Heal {
  type: "heal";
  target: PieceId;
}

export type Stance =
  | "defend"
  | "evade";

export interface Brace {
  type: "brace";
  stance: Stance;
}

export type BuffKind =
  | "attack"
  | "defence"
  | "evade"
  | "extra-die"
  | "double-points"
  | "triple-points";

export interface Upgrade {
  type: "upgrade";
  stat: BuffKind;
}

export type Option =
  | Roll
  | Go
  | WalkOn
  | StopHome
  | Fight
  | Heal
  | Brace
  | Upgrade;

export type GameMode =
  | "ffa"
  | "team"
  | "coop";

export interface Placing {
  tile: TileId;
  team: number;
  health: number;
}

export interface GameBegan {
  type: "game-began";
  mode: GameMode;
  pieces: Placing[];
}

export type Pace =
  | "turns"
  | "together"
  | "led";

export interface PaceSet {
  type: "pace-set";
  pace: Pace;
  trophyBonus: number;
  bossHealth?: number;
  scale: number;
}

export type TileType =
  | "normal"
  | "home"
  | "gain"
  | "lose"
  | "trap"
  | "quiz"
  | "portal"
  | "reroll";

export type Aim =
  | "tile"
  | "trophy"
  | "boss";

export interface Range {
  low: number;
  high: number;
}

export interface Route {
  path: TileId[];
  tileType: TileType;
  aim: Aim;
  rivals: PieceId[];
  kept: number;
  points: Range;
  spareSteps: number;
  stepsHome: number;
}

export interface Offer {
  crew: PieceId;
  routes: Route[];
  fightCanCome: boolean;
  dice: number[];
}

export interface RoutesOffered {
  type: "routes-offered";
  offers: Offer[];
}

export interface RouteTaken {
  type: "route-taken";
  piece: PieceId;
  stance?: Stance;
  spareSteps: number;
}

export interface Arrived {
  type: "arrived";
  piece: PieceId;
}

export interface StakesChanged {
  type: "stakes-changed";
  piece: PieceId;
  raised: boolean;
}

export type Phase =
  | "setup"
  | "round-start"
  | "quiz"
  | "turn-start"
  | "rolling"
  | "moving"
  | "combat"
  | "tile-action"
  | "turn-end"
  | "boss-turn"
  | "game-end";

export interface PhaseEntered {
  type: "phase-entered";
  phase: Phase;
}

export interface RoundBegan {
  type: "round-began";
  round: number;
}

export interface Revived {
  type: "revived";
  piece: PieceId;
}

export interface QuizCalled {
  type: "quiz-called";
}

export interface QuizSettled {
  type: "quiz-settled";
}

export interface Buff {
  kind: BuffKind;
  amount: number;
  rounds?: number;
  untilFight?: boolean;
}

export type Reward =
  | "small"
  | "medium"
  | "big";

export interface BuffGained {
  type: "buff-gained";
  piece: PieceId;
  buff: Buff;
  reward?: Reward;
}

export interface TurnBegan {
  type: "turn-began";
  piece: PieceId;
}

export interface TurnMissed {
  type: "turn-missed";
  piece: PieceId;
  turnsToMiss: number;
}

export type Prompt =
  | "roll"
  | "way"
  | "stop"
  | "attack"
  | "stance"
  | "upgrade";

export interface Asked {
  type: "asked";
  piece: PieceId;
  prompt: Prompt;
}

export interface Chose {
  type: "chose";
  piece: PieceId;
  option: Option;
}

export interface Rolled {
  type: "rolled";
  piece: PieceId;
  dice: number[];
}

export interface Walked {
  type: "walked";
  piece: PieceId;
  path: TileId[];
  stepsLeft: number;
}

export interface Teleported {
  type: "teleported";
  piece: PieceId;
  from: TileId;
  to: TileId;
}

export interface RerollGranted {
  type: "reroll-granted";
  piece: PieceId;
}

export interface ExchangeBegan {
  type: "exchange-began";
  attacker: PieceId;
  defender: PieceId;
  first: boolean;
}

export interface Attacked {
  type: "attacked";
  piece: PieceId;
  dice: number[];
  total: number;
}

export interface Replied {
  type: "replied";
  piece: PieceId;
  stance: Stance;
  dice: number[];
  total: number;
  damage: number;
}

export interface FightEnded {
  type: "fight-ended";
}

export type PointsCause =
  | "income"
  | "gain"
  | "lose"
  | "knock-out"
  | "quiz"
  | "buzz"
  | "isle"
  | "dice"
  | "coin"
  | "snare"
  | "trophy";

export interface PointsChanged {
  type: "points-changed";
  piece: PieceId;
  cause: PointsCause;
  change: number;
  points: number;
}

export type HealthCause =
  | "fight"
  | "trap"
  | "heal"
  | "home"
  | "rest"
  | "strike"
  | "snare";

export interface HealthChanged {
  type: "health-changed";
  piece: PieceId;
  cause: HealthCause;
  change: number;
  health: number;
}

export interface KnockedOut {
  type: "knocked-out";
  piece: PieceId;
  turnsToMiss: number;
}

export interface TrophyWon {
  type: "trophy-won";
  piece: PieceId;
  trophies: number;
  extraHealth: number;
}

export interface MilestoneReached {
  type: "milestone-reached";
  milestone: number;
}

export type EndCause =
  | "trophies"
  | "boss-beaten"
  | "bell"
  | "teacher"
  | "questions";

export interface Ending {
  cause: EndCause;
  winners: PieceId[];
  places: number[];
}

export interface GameEnded {
  type: "game-ended";
  ending: Ending;
}

export type Tactic =
  | "hunt"
  | "stalk"
  | "guard"
  | "retreat";

export type Emotion =
  | "happiness"
  | "anger"
  | "fear"
  | "sadness"
  | "fatigue";

export type Stir =
  | "hurt"
  | "cornered"
  | "triumph"
  | "outdone"
  | "foiled"
  | "toil";

export interface Feeling {
  emotion: Emotion;
  cause: Stir;
}

export interface Intent {
  tactic: Tactic;
  feeling?: Feeling;
  quarry?: PieceId;
  post?: TileId;
}

export interface BossResolved {
  type: "boss-resolved";
  intent: Intent;
}

export interface ShieldUsed {
  type: "shield-used";
  piece: PieceId;
}

export type BoardEvent =
  | GameBegan
  | PaceSet
  | RoutesOffered
  | RouteTaken
  | Arrived
  | StakesChanged
  | PhaseEntered
  | RoundBegan
  | Revived
  | QuizCalled
  | QuizSettled
  | BuffGained
  | TurnBegan
  | TurnMissed
  | Asked
  | Chose
  | Rolled
  | Walked
  | Teleported
  | RerollGranted
  | ExchangeBegan
  | Attacked
  | Replied
  | FightEnded
  | PointsChanged
  | HealthChanged
  | KnockedOut
  | TrophyWon
  | MilestoneReached
  | GameEnded
  | BossResolved
  | ShieldUsed;

export type Extra =
  | "bow-tie"
  | "glasses"
  | "moustache"
  | "scarf"
  | "medal"
  | "cape"
  | "explorer"
  | "halo"
  | "chef"
  | "ears"
  | "propeller"
  | "pineapple"
  | "wings"
  | "rubber-ring"
  | "garland"
  | "backpack"
  | "tutu"
  | "belt"
  | "balloon"
  | "star-shades"
  | "jester"
  | "cake"
  | "eye-patch"
  | "bandana"
  | "spyglass"
  | "anchor"
  | "ship"
  | "parrot"
  | "treasure-chest"
  | "snorkel"
  | "fin"
  | "trident"
  | "starfish"
  | "crab"
  | "octopus"
  | "whale"
  | "antennae"
  | "visor"
  | "planet"
  | "jetpack"
  | "robot"
  | "saucer"
  | "alien"
  | "sprout"
  | "toadstool"
  | "sunflower"
  | "butterfly"
  | "snail"
  | "frog"
  | "lollipop"
  | "egg"
  | "ice-cream"
  | "doughnut"
  | "burger"
  | "cupcake"
  | "mask"
  | "wand"
  | "helmet"
  | "unicorn"
  | "dragon"
  | "ghost"
  | "paintbrush"
  | "headphones"
  | "owl";

export interface Look {
  colour: number;
  hat: number;
  extra?: Extra;
}

export interface Album {
  shells: number;
  extras: Extra[];
}

export interface Join {
  type: "join";
  name: string;
  look: Look;
  album?: Album;
}

export interface Claim {
  type: "claim";
  code: string;
}

export interface Leave {
  type: "leave";
}

export interface Buy {
  type: "buy";
  extra: Extra;
}

export interface Dress {
  type: "dress";
  look: Look;
}

export type PromptId = number;

export interface Vote {
  type: "vote";
  ballot: PromptId;
  option: number;
}

export interface Buzz {
  type: "buzz";
  quiz: PromptId;
}

export interface Answer {
  type: "answer";
  quiz: PromptId;
  slot: number;
  picked: number[];
  typed: string;
  language?: string;
}

export interface Pass {
  type: "pass";
  quiz: PromptId;
  slot: number;
}

export interface AnswerCard {
  type: "answer-card";
  card: number;
  picked: number[];
  typed: string;
  language?: string;
}

export interface Steer {
  type: "steer";
  poll: PromptId;
  route: number;
  stance?: Stance;
}

export type Power =
  | "coin"
  | "snare"
  | "treasure"
  | "shot"
  | "shield"
  | "step";

export interface PlayCard {
  type: "play-card";
  chest: number;
  power: Power;
  tile?: TileId;
}

export type Move =
  | Join
  | Claim
  | Leave
  | Buy
  | Dress
  | Vote
  | Buzz
  | Answer
  | Pass
  | AnswerCard
  | Steer
  | PlayCard;

export type SeatId = number;

export interface Reseat {
  type: "reseat";
  seat: SeatId;
  crew: PieceId;
}

export interface Rename {
  type: "rename";
  seat: SeatId;
  name: string;
}

export type Standing =
  | "seated"
  | "removed"
  | "banned"
  | "erased"
  | "waiting";

export interface SetStanding {
  type: "set-standing";
  seats: SeatId[];
  standing: Standing;
}

export interface Lock {
  type: "lock";
  locked: boolean;
}

export interface Support {
  moreTime: boolean;
  fewerChoices: boolean;
  readAloud: boolean;
  largerText: boolean;
}

export interface SetSupport {
  type: "set-support";
  seat: SeatId;
  support: Support;
}

export type QuestionId = number;

export interface SetVoid {
  type: "set-void";
  question: QuestionId;
  voided: boolean;
}

export interface SetKey {
  type: "set-key";
  question: QuestionId;
  correct: string[];
}

export type PupilId = number;

export interface Match {
  type: "match";
  seat: SeatId;
  pupil?: PupilId;
}

export interface ActFor {
  type: "act-for";
  crew: PieceId;
  move: Move;
}

export type Isle =
  | "duel"
  | "flood"
  | "trials";

export interface CallBreak {
  type: "call-break";
  isle?: Isle;
}

export type LeadTo =
  | "next"
  | "back"
  | "ask-again";

export interface Lead {
  type: "lead";
  to: LeadTo;
  fromStep?: number;
}

export interface ShowAnswer {
  type: "show-answer";
  answer: number;
  shown: boolean;
}

export type Order =
  | Reseat
  | Rename
  | SetStanding
  | Lock
  | SetSupport
  | SetVoid
  | SetKey
  | Match
  | ActFor
  | CallBreak
  | Lead
  | ShowAnswer;

export type Role =
  | "pupil"
  | "stage";

export interface Hello {
  type: "hello";
  role: Role;
  token: string;
  device?: string;
}

export type AttemptId = number;

export interface Attempt {
  type: "attempt";
  id: AttemptId;
  move: Move;
}

export interface Ping {
  type: "ping";
}

export type ClientMessage =
  | Hello
  | Attempt
  | Ping;

export type QuizMode =
  | "normal"
  | "buzz"
  | "time-rush";

export type BotLevel =
  | "easy"
  | "normal"
  | "hard";

export type PaceChoice =
  | "turns"
  | "together"
  | "automatic"
  | "led";

export interface Settings {
  gameMode: GameMode;
  quizMode: QuizMode;
  crews: number;
  timeLimit: number;
  minutes: number;
  teams: number[];
  botLevel: BotLevel;
  pace: PaceChoice;
  maxPupils: number;
  generatedNames: boolean;
  oneScreen: boolean;
  explain: boolean;
  breaks: Isle[];
  movesEvery: number;
  ledTimer: boolean;
  lastStand: boolean;
}

export interface Price {
  extra: Extra;
  shells: number;
}

export interface Link {
  direction: Direction;
  to: TileId;
}

export interface Tile {
  x: number;
  z: number;
  type: TileType;
  links: Link[];
}

export interface Arrow {
  tile: TileId;
  direction: Direction;
}

export type Scenery =
  | "tropical"
  | "blossom"
  | "frost";

export interface Board {
  name: string;
  tiles: Tile[];
  homes: TileId[];
  arrows: Arrow[];
  scenery: Scenery;
}

export interface Backgrounds {
  board?: string;
  quiz?: string;
}

export interface StageInfo {
  board: Board;
  address: string;
  joinUrl: string;
  canControl: boolean;
  backgrounds: Backgrounds;
}

export interface Welcome {
  type: "welcome";
  code: string;
  title: string;
  settings: Settings;
  hasClass: boolean;
  shop: Price[];
  trustedUrl?: string;
  stage?: StageInfo;
  practice?: string;
}

export type Status =
  | "lobby"
  | "playing"
  | "ended";

export type PauseCause =
  | "teacher"
  | "restart"
  | "asleep"
  | "drops"
  | "disk-full"
  | "disk-freed";

export interface Timer {
  remainingMs: number;
  totalMs: number;
}

export interface Bonuses {
  attack: number;
  defence: number;
  evade: number;
  dice: number;
  pointsFactor: number;
}

export interface PieceView {
  id: PieceId;
  tile: TileId;
  health: number;
  maxHealth: number;
  bonuses: Bonuses;
  buffs: Buff[];
  shields?: number;
  spareSteps?: number;
}

export interface Member {
  seat: SeatId;
  name: string;
  look: Look;
  present: boolean;
}

export interface CrewView {
  piece: PieceView;
  home: TileId;
  team: number;
  size: number;
  look: Look;
  pupil?: string;
  members: Member[];
  points: number;
  trophies: number;
  nextCost?: number;
  turnsToMiss: number;
  streak: number;
  stakesRaised: boolean;
}

export interface Drop {
  power: Power;
  target: PieceId;
  tile: TileId;
  amount: number;
  lastRound?: number;
}

export interface PowerPlayed {
  piece: PieceId;
  power: Power;
  amount: number;
  target?: PieceId;
  tile?: TileId;
  lastRound?: number;
}

export interface LandingView {
  id: number;
  card: PowerPlayed;
  ageMs: number;
  name?: string;
  look?: Look;
}

export interface Exchange {
  attacker: PieceId;
  defender: PieceId;
  attack?: number;
  answered: boolean;
}

export interface OptionView {
  option: Option;
  ahead: TileType[];
  stepsHome?: number;
}

export interface BallotView {
  id: PromptId;
  crew: PieceId;
  prompt: Prompt;
  options: OptionView[];
  timer: Timer;
  votes: number;
  myVote?: number;
}

export type QuizStep =
  | "reading"
  | "open"
  | "buzzed"
  | "counted"
  | "revealed";

export type QuestionKind =
  | "choice"
  | "multi"
  | "true-false"
  | "text"
  | "number"
  | "order"
  | "match"
  | "label"
  | "listen"
  | "expression";

export interface Illustration {
  id: string;
  alt: string;
}

export interface MyAnswer {
  picked: number[];
  typed: string;
  right?: boolean;
  parts?: boolean[];
}

export interface Key {
  choices: number[];
  answers: string[];
  tolerance?: string;
  explanation: string;
}

export type Form =
  | "own"
  | "judge"
  | "pair"
  | "recall";

export interface ChartColumn {
  answers: number;
  right?: number;
  earlier?: boolean;
}

export interface Bar {
  counts: number[];
  right?: boolean;
  text?: string;
  answer?: number;
  readFirst?: boolean;
}

export interface ChartPart {
  bars: Bar[];
}

export interface Chart {
  columns: ChartColumn[];
  bars: Bar[];
  parts?: ChartPart[];
}

export interface PicturePoint {
  x: number;
  y: number;
}

export type AlgebraForm =
  | "expanded"
  | "factored";

export interface QuestionView {
  kind: QuestionKind;
  text: string;
  picture?: Illustration;
  choices: string[];
  hidden: number[];
  mine?: MyAnswer;
  key?: Key;
  passed?: boolean;
  voided?: boolean;
  form?: Form;
  proposed?: string;
  rows?: string[];
  chart?: Chart;
  places?: PicturePoint[];
  choicePictures?: string[];
  sound?: string;
  algebraForm?: AlgebraForm;
  unit?: string;
}

export interface Entrant {
  crew: PieceId;
  answers: number;
  expected: number;
  lockedOut: boolean;
  reward?: Reward;
  points?: number;
}

export interface Buzzer {
  crew: PieceId;
  seat?: SeatId;
  name?: string;
}

export interface QuizView {
  id: PromptId;
  step: QuizStep;
  timer?: Timer;
  questions: QuestionView[];
  entrants: Entrant[];
  buzzer?: Buzzer;
}

export interface HeldAnswer {
  pupils: number;
  choice?: number;
  typed?: Bar;
  slot?: number;
}

export interface StandView {
  health: number;
  held?: HeldAnswer;
  before?: number;
  after?: number;
}

export interface LedView {
  step: number;
  number: number;
  count: number;
  askedAgain: boolean;
  lookingBack: boolean;
  canAskAgain: boolean;
  hasEarlier: boolean;
  movesNext: boolean;
  stand?: StandView;
}

export interface Progress {
  crew: PieceId;
  answers: number;
  expected: number;
  right?: number;
}

export interface CardView {
  card: number;
  scored: boolean;
  question: QuestionView;
}

export type SprintWait =
  | "came-late"
  | "shared-device";

export interface SprintView {
  id: PromptId;
  timer?: Timer;
  crews: Progress[];
  hand: CardView[];
  slowDown?: Timer;
  wait?: SprintWait;
}

export interface PollView {
  id: PromptId;
  timer: Timer;
  offers: Offer[];
  crews: Progress[];
  myRoute?: number;
  myStance?: Stance;
}

export type BreakStep =
  | "briefing"
  | "playing"
  | "results";

export type Future =
  | "underwater"
  | "nature"
  | "industrial"
  | "floating";

export interface FutureCount {
  future: Future;
  towns: number;
}

export interface Feat {
  percent: number;
  future?: Future;
  ms?: number;
}

export interface BreakView {
  id: PromptId;
  isle: Isle;
  seed: number;
  step: BreakStep;
  timer: Timer;
  played: number;
  futures: FutureCount[];
  results: number[];
  right: number;
  edge: number;
  mine?: Feat;
}

export type AwardKind =
  | "record"
  | "improved"
  | "put-right"
  | "streak"
  | "strong-finish"
  | "wide-ranging"
  | "kept-going";

export interface Honour {
  kind: AwardKind;
  seat: SeatId;
  name: string;
  look: Look;
  count?: number;
}

export interface Award {
  kind: AwardKind;
  count: number;
}

export interface PowerCard {
  power: Power;
  stars: number;
  amount: number;
  target?: PieceId;
  spots: TileId[];
}

export interface ChestView {
  opened: number;
  full: number;
  percent: number;
  cards: PowerCard[];
}

export interface Rival {
  crew: PieceId;
  aheadBy: number;
}

export interface Me {
  seat: SeatId;
  crew: PieceId;
  name: string;
  look: Look;
  answered: number;
  right: number;
  standing: Standing;
  support: Support;
  shells: number;
  extras: Extra[];
  found: Extra[];
  guest: boolean;
  awards: Award[];
  bestRun: number;
  earlierBestRun?: number;
  crewResult?: number;
  marked: CardView[];
  streak: number;
  chest?: ChestView;
  rival?: Rival;
}

export interface View {
  status: Status;
  paused?: PauseCause;
  pace: Pace;
  locked: boolean;
  guestsWaiting?: number;
  answers: number;
  trophyBonus?: number;
  phase: Phase;
  round: number;
  milestone: number;
  multiplier: number;
  introduction?: Timer;
  bell?: Timer;
  beat?: Timer;
  turn?: PieceId;
  stepsLeft: number;
  crews: CrewView[];
  boss?: PieceView;
  drops?: Drop[];
  landings?: LandingView[];
  intent?: Intent;
  exchange?: Exchange;
  ballot?: BallotView;
  quiz?: QuizView;
  led?: LedView;
  recap?: QuestionView[];
  sprint?: SprintView;
  poll?: PollView;
  isle?: BreakView;
  calledBreak?: Isle;
  lastBreak?: Isle;
  ending?: Ending;
  standWon?: boolean;
  honours?: Honour[];
  me?: Me;
}

export interface Update {
  type: "update";
  number: number;
  view?: View;
  events: BoardEvent[];
  ack?: AttemptId;
  changes?: unknown;
}

export interface Ack {
  type: "ack";
  id: AttemptId;
}

export type Cause =
  | "malformed"
  | "too-large"
  | "not-found"
  | "not-allowed"
  | "no-seat"
  | "bad-name"
  | "room-full"
  | "game-over"
  | "paused"
  | "not-your-turn"
  | "too-early"
  | "too-late"
  | "already-answered"
  | "locked-out"
  | "illegal-move"
  | "cannot-save"
  | "rude-name"
  | "locked"
  | "banned"
  | "bad-code"
  | "seat-in-use"
  | "too-few-shells"
  | "no-model"
  | "model-failed"
  | "too-many"
  | "not-a-number";

export interface Phrase {
  key: string;
  parts: (string | Phrase)[];
}

export interface Refused {
  type: "refused";
  id?: AttemptId;
  cause: Cause;
  message: string;
  messagePhrase: Phrase;
}

export interface Pong {
  type: "pong";
}

export interface NextRoom {
  type: "next-room";
  code: string;
}

export type ServerMessage =
  | Welcome
  | Update
  | Ack
  | Refused
  | Pong
  | NextRoom;

export interface Origin {
  set: string;
  entry: string;
}

export interface Question {
  kind: QuestionKind;
  text: string;
  choices: string[];
  correct: string[];
  explanation: string;
  ignoreAccents?: boolean;
  tolerance?: string;
  picture?: Illustration;
  matchCase?: boolean;
  keepOrder?: boolean;
  origin?: Origin;
  prompts?: string[];
  places?: PicturePoint[];
  choicePictures?: string[];
  sound?: string;
  form?: AlgebraForm;
  unit?: string;
}

export interface WriteQuestions {
  type: "write-questions";
  subject: string;
  age: number;
  count: number;
  item?: string;
  language?: string;
  material?: string;
  like?: Question;
  avoid?: Question[];
}

export interface CheckQuestions {
  type: "check-questions";
  questions: Question[];
}

export interface FindObjects {
  type: "find-objects";
}

export type Place =
  | "board"
  | "quiz";

export interface PaintBackground {
  type: "paint-background";
  subject: string;
  age: number;
  place: Place;
}

export interface PullModel {
  type: "pull-model";
  name: string;
}

export interface ReadyWriter {
  type: "ready-writer";
  language?: string;
}

export type Task =
  | WriteQuestions
  | CheckQuestions
  | FindObjects
  | PaintBackground
  | PullModel
  | ReadyWriter;

export interface Failure {
  message: string;
  messagePhrase: Phrase;
}

export type ColumnRole =
  | "unused"
  | "question"
  | "choice"
  | "choices"
  | "key"
  | "explanation"
  | "kind"
  | "tolerance"
  | "picture"
  | "also-right"
  | "match-case"
  | "keep-order";

export type KeyStyle =
  | "text"
  | "letter"
  | "from-one"
  | "from-zero"
  | "apart";

export interface Mapping {
  roles: ColumnRole[];
  key: KeyStyle;
  firstRow: number;
  anyOne: boolean;
}

export interface TableChoice {
  table: number;
  mapping: Mapping;
}

export type LessonId = number;

export type ConfigTeamMode =
  | "FFA"
  | "TEAM"
  | "COOP";

export type ConfigQuizMode =
  | "NORMAL"
  | "BUZZ"
  | "TIME_RUSH";

export type ClassId = number;

export interface Config {
  timeLimit: number;
  teamMode: ConfigTeamMode;
  numberOfPlayers: number;
  quizMode: ConfigQuizMode;
  boardNumber: number;
  minutes: number;
  teams: number[];
  botLevel: BotLevel;
  pace: PaceChoice;
  maxPupils: number;
  generatedNames: boolean;
  oneScreen: boolean;
  explain: boolean;
  breaks: Isle[];
  movesEvery: number;
  ledTimer: boolean;
  lastStand: boolean;
  classId?: ClassId;
  minutesFilled?: number;
  minutesSuggested?: number;
  minutesLed?: number;
  minutesTurns?: number;
  minutesOneScreen?: number;
  notice?: string;
  noticePhrase?: Phrase;
}

export interface LessonSummary {
  id: LessonId;
  name: string;
  title: string;
  set?: string;
  questions: number;
  config: Config;
}

export interface LessonList {
  current: LessonId;
  lessons: LessonSummary[];
}

export interface NewLesson {
  name?: string;
  from?: LessonId;
  set?: string;
}

export interface LessonName {
  name: string;
}

export interface LessonQuestions {
  title: string;
  set?: string;
  questions: Question[];
}

export interface NumberedBoard {
  number: number;
  own: boolean;
  board: Board;
}

export interface BoardList {
  boards: NumberedBoard[];
}

export interface Spot {
  x: number;
  z: number;
}

export interface Fault {
  tile?: Spot;
  message: string;
  messagePhrase: Phrase;
}

export interface BoardFaults {
  faults: Fault[];
}

export interface BoardTrial {
  games: number;
  minutes?: number;
  longMinutes?: number;
  wins: number[];
  margin: number;
}

export interface RoomDetails {
  code: string;
  joinUrl: string;
  stageUrl: string;
  addresses: string[];
  openedAt: number;
  classId?: ClassId;
  notice?: string;
  noticePhrase?: Phrase;
}

export interface RoomSummary {
  code: string;
  title: string;
  status: Status;
  openedAt: number;
  pupils: number;
  answers: number;
  classId?: ClassId;
  practisedSet?: string;
  practisedBy?: string;
  oneScreen: boolean;
}

export interface RoomList {
  rooms: RoomSummary[];
  hasMore: boolean;
}

export interface Nothing {
}

export interface NextClass {
  classId?: ClassId;
}

export interface Tally {
  answered: number;
  right: number;
}

export interface ConsolePupil {
  seat: SeatId;
  name: string;
  look: Look;
  crew: PieceId;
  standing: Standing;
  present: boolean;
  pupil?: PupilId;
  support: Support;
  answers: Tally;
  struggling: boolean;
}

export interface ConsoleQuestion {
  id: QuestionId;
  text: string;
  voided: boolean;
  picture?: Illustration;
}

export interface TypedAnswer {
  answer: number;
  text: string;
  pupils: number;
  shown: boolean;
}

export interface Console {
  pupils: ConsolePupil[];
  current: ConsoleQuestion[];
  typed: TypedAnswer[];
}

export interface ReportPupil {
  seat: SeatId;
  name: string;
  crew: PieceId;
  standing: Standing;
  pupil?: PupilId;
  first: Tally;
  repeats: Tally;
  unreached: number;
  needsHelp: boolean;
  playedAs?: string;
  unanswered?: QuestionId[];
}

export interface WrongAnswer {
  given: string[];
  pupils: number;
  acceptable: boolean;
}

export interface ReportPart {
  first: Tally;
  wrong: WrongAnswer[];
}

export interface ReportQuestion {
  question: Question;
  voided: boolean;
  review: boolean;
  first: Tally;
  repeats: Tally;
  wrong: WrongAnswer[];
  shuffled?: string[];
  lastStand?: Tally;
  parts?: ReportPart[];
}

export interface ReportAnswer {
  seat: SeatId;
  question: QuestionId;
  round: number;
  given: string[];
  right: boolean;
  firstTry: boolean;
  scored: boolean;
  tookMs: number;
  form?: Form;
  parts?: boolean[];
}

export interface CrewScore {
  points: number;
  trophies: number;
}

export interface Report {
  pupils: ReportPupil[];
  questions: ReportQuestion[];
  answers: ReportAnswer[];
  mostMissed: QuestionId[];
  crews: CrewScore[];
  drill?: string;
}

export interface HandoverWanted {
  seat: SeatId;
}

export interface HandoverCode {
  code: string;
}

export type Reach =
  | "no-network"
  | "this-computer-only"
  | "no-devices"
  | "pages-only"
  | "connected";

export interface ConnectionCheck {
  reach: Reach;
  addresses: string[];
}

export type NamePart =
  | "unused"
  | "whole"
  | "given"
  | "family"
  | "preferred-given"
  | "preferred-family";

export interface ListLayout {
  parts: NamePart[];
  hasHeading: boolean;
}

export interface NewPupils {
  names: string;
  layout?: ListLayout;
}

export interface ListReading {
  sample: string[][];
  layout: ListLayout;
  names: string[];
  leftOut: string[];
  fault?: string;
  faultPhrase?: Phrase;
}

export interface ClassSummary {
  id: ClassId;
  name: string;
  pupils: number;
}

export interface ClassList {
  classes: ClassSummary[];
}

export interface NewClass {
  name: string;
  names: string;
  layout?: ListLayout;
}

export interface ClassPupil {
  id: PupilId;
  name: string;
  code: string;
  support: Support;
  look: Look;
  shells: number;
  due: number;
  first: Tally;
}

export interface PupilTally {
  pupil: PupilId;
  first: Tally;
}

export interface ClassLesson {
  room: RoomSummary;
  first: Tally;
  pupils: PupilTally[];
}

export interface ClassDetails {
  id: ClassId;
  name: string;
  address: string;
  pupils: ClassPupil[];
  lessons: ClassLesson[];
  lessonCount: number;
}

export interface ClassChange {
  name: string;
}

export interface PupilChange {
  name?: string;
  support?: Support;
  newCode?: boolean;
}

export interface Chores {
  done: number;
  total: number;
}

export interface SetSummary {
  id: string;
  title: string;
  tags: string[];
  questions: number;
  unfinished: number;
  own: boolean;
  hasPractice: boolean;
  ages: string;
  description: string;
  sharedBy?: string;
}

export interface SetList {
  sets: SetSummary[];
  deleted: SetSummary[];
}

export interface NewSet {
  title: string;
  tags?: string[];
  from?: string[];
  questions?: Question[];
}

export interface SetEntry {
  id: string;
  question: Question;
  revision: number;
  editor: string;
  source?: Origin;
}

export interface Set {
  title: string;
  tags: string[];
  revision: number;
  entries: SetEntry[];
}

export interface EntryFault {
  id: string;
  message: string;
  messagePhrase: Phrase;
}

export interface SetDetails {
  id: string;
  own: boolean;
  set: Set;
  faults: EntryFault[];
}

export interface EntryEdit {
  id: string;
  seen: number;
  question?: Question;
  after?: string;
}

export interface SetEdits {
  editor: string;
  title?: string;
  tags?: string[];
  entries: EntryEdit[];
}

export interface ChosenSet {
  id: string;
}

export type FileFormat =
  | "json"
  | "open-trivia"
  | "moodle-xml"
  | "qti"
  | "gift"
  | "aiken"
  | "workbook"
  | "table"
  | "blackboard"
  | "anki"
  | "worksheet"
  | "word-list";

export interface Finding {
  where: string;
  wherePhrase: Phrase;
  why: string;
  whyPhrase: Phrase;
}

export interface SampleRow {
  number: number;
  cells: string[];
}

export interface TableReading {
  name: string;
  sample: SampleRow[];
  mapping: Mapping;
  doubt?: string;
  doubtPhrase?: Phrase;
}

export interface Unfinished {
  question: Question;
  finding: number;
  before: number;
  lacksOnlyKey: boolean;
}

export interface ImportPreview {
  format: FileFormat;
  title: string;
  tags: string[];
  questions: Question[];
  skipped: Finding[];
  changed: Finding[];
  tables: TableReading[];
  unfinished: Unfinished[];
  hasPairs: boolean;
}

export interface ExportLosses {
  skipped: Finding[];
  changed: Finding[];
}

export interface AnswerToMark {
  question: Question;
  typed?: string;
  picked?: number[];
  language?: string;
}

export type MarkVerdict =
  | "right"
  | "wrong"
  | "retry";

export interface Marking {
  verdict: MarkVerdict;
  hint?: string;
  hintPhrase?: Phrase;
  parts?: boolean[];
}

export interface Sound {
  id: string;
}

export interface Voices {
  languages: string[];
}

export interface Utterance {
  text: string;
  language: string;
}

export interface SpellingList {
  words: string[];
  language: string;
  text: string;
}

export interface PracticeGame {
  room: RoomSummary;
  name: string;
  first: Tally;
}

export interface PracticeDetails {
  link?: string;
  suspendedBy?: string;
  reach: Reach;
  games: PracticeGame[];
}

export interface KeptRecord {
  id: number;
  course: string;
  initials: string;
  ms: number;
  pupil?: string;
}

export interface Xyz {
  x: number;
  y: number;
  z: number;
}

export interface Bearing {
  x: number;
  z: number;
}

export interface Best {
  initials: string;
  ms: number;
}

export interface Course {
  id: string;
  start: Xyz;
  forward: Bearing;
  goal: Xyz;
  warp: Xyz;
  board: Xyz;
  records: Best[];
}

export interface KeptCourse {
  id: number;
  course: Course;
  published: boolean;
  pupil?: string;
}

export interface HarbourDetails {
  classId?: ClassId;
  open: Isle[];
  link?: string;
  inLesson: boolean;
  records: KeptRecord[];
  courses: KeptCourse[];
}

export interface HarbourChange {
  open: Isle[];
}

export interface Script {
  id: string;
  text: string;
  edited: boolean;
}

export interface ScriptList {
  scripts: Script[];
}

export interface ScriptText {
  text: string;
}

export type Portrait =
  | "calm"
  | "happy"
  | "worried"
  | "sad"
  | "angry"
  | "surprised";

export interface Frame {
  speaker: string;
  portrait: Portrait;
  text: string;
}

export type DialogueSlip =
  | "empty"
  | "too-long"
  | "no-speaker"
  | "long-speaker"
  | "no-portrait"
  | "unknown-portrait"
  | "no-text"
  | "long-text"
  | "unclosed-quote"
  | "stray-quote";

export interface DialogueFault {
  line: number;
  slip: DialogueSlip;
}

export interface Reading {
  frames: Frame[];
  fault?: DialogueFault;
}

export interface BreakPlan {
  coming: Isle[];
  leftOut: Isle[];
  minutesShort: number;
}

export interface Town {
  future: Future;
  dryPercent: number;
  covers: string[];
  shades: string[];
}

export interface TownList {
  towns: Town[];
  shown?: number;
}

export interface TownChoice {
  shown?: number;
}

export type Purpose =
  | "language"
  | "objects"
  | "backgrounds";

export type ModelState =
  | "absent"
  | "partial"
  | "installed";

export interface Publication {
  publisher: string;
  page: string;
  licence: string;
  warning?: string;
}

export interface ModelInfo {
  name: string;
  title: string;
  purpose: Purpose;
  state: ModelState;
  bytes: number;
  bytesHere: number;
  origin?: Publication;
  suits: boolean;
  recommended: boolean;
  inUse: boolean;
}

export interface Endpoint {
  url: string;
  model: string;
  key?: string;
}

export type Runtime =
  | "ollama"
  | "visual-cpp";

export interface ModelList {
  folder: string;
  models: ModelInfo[];
  endpoint?: Endpoint;
  missing: Runtime[];
}

export type TaskKind =
  | "write-questions"
  | "check-questions"
  | "find-objects"
  | "paint-background"
  | "pull-model"
  | "ready-writer";

export type JobState =
  | "waiting"
  | "running"
  | "done"
  | "failed"
  | "cancelled";

export type JobStep =
  | "loading"
  | "writing"
  | "checking"
  | "looking"
  | "painting"
  | "downloading";

export interface Headway {
  step: JobStep;
  done: number;
  total: number;
  secondsLeft: number;
}

export type Doubt =
  | "repeated-choice"
  | "repeated-question"
  | "wrong-key"
  | "wrong-sum"
  | "no-quote"
  | "unsure"
  | "gives-away"
  | "all-or-none"
  | "long-key"
  | "hard-to-read";

export interface DraftQuestion {
  kind: QuestionKind;
  text: string;
  choices: string[];
  correct: string[];
  explanation: string;
  ignoreAccents?: boolean;
  tolerance?: string;
  picture?: Illustration;
  matchCase?: boolean;
  keepOrder?: boolean;
  origin?: Origin;
  prompts?: string[];
  places?: PicturePoint[];
  choicePictures?: string[];
  sound?: string;
  form?: AlgebraForm;
  unit?: string;
  doubts: Doubt[];
  suggested?: string[];
  quote?: string;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Item {
  label: string;
  score: number;
  boxes: Box[];
}

export interface Job {
  id: string;
  kind: TaskKind;
  about: string;
  place?: Place;
  state: JobState;
  headway?: Headway;
  model: string;
  questions: DraftQuestion[];
  items: Item[];
  cause?: Cause;
  message?: string;
  messagePhrase?: Phrase;
}

export interface JobList {
  jobs: Job[];
}

export interface JobOutcome {
  model: string;
  questions?: DraftQuestion[];
  items?: Item[];
  message?: string;
}

export interface PhoneList {
  url: string;
  paired: number;
  warns: boolean;
}

export interface PhoneCode {
  code: string;
}

export type TeacherId = number;

export interface TeacherSummary {
  id: TeacherId;
  name: string;
  first: boolean;
  hasPassword: boolean;
  invited: boolean;
}

export interface AccountChange {
  name: string;
  password: string;
  current?: string;
}

export interface TeacherList {
  teachers: TeacherSummary[];
}

export interface NewTeacher {
  name: string;
}

export interface Invitation {
  url: string;
}

export type BackupCause =
  | "asked"
  | "given"
  | "upgrade"
  | "restore";

export interface Backup {
  name: string;
  cause: BackupCause;
  madeAt: number;
  bytes: number;
}

export interface BackupList {
  backups: Backup[];
}

export type System =
  | "linux"
  | "wsl"
  | "macos"
  | "windows";

export interface About {
  version: string;
  system: System;
}

export interface Ticket {
  token: string;
}

export type Topic =
  | "number"
  | "fractions"
  | "measures"
  | "algebra";

export interface DrillValue {
  name: string;
  title: string;
}

export interface DrillOption {
  name: string;
  title: string;
  values: DrillValue[];
}

export interface DrillSummary {
  name: string;
  description: string;
  topic: Topic;
  title: string;
  ages: number[];
  oldest: number;
  usualLevel: number;
  options: DrillOption[];
}

export interface DrillList {
  drills: DrillSummary[];
}

export type Answers =
  | "mixed"
  | "choices"
  | "typed";

export interface DrillChoice {
  name: string;
  values: string[];
}

export interface WantedDrill {
  level?: number;
  language?: string;
  answers?: Answers;
  options?: DrillChoice[];
  seed?: number;
}

export interface BestRun {
  id: number;
  pupil?: PupilId;
  course: string;
  best: Best;
}

export interface IsleExport {
  pupil: PupilId;
  finds: string[];
  records: BestRun[];
  courses: Course[];
}

export interface AnswerRow {
  date: string;
  lesson: string;
  pupil: string;
  round: number;
  question: string;
  given: string;
  correct: string;
  right: boolean;
  firstTry: boolean;
  scored: boolean;
  voided: boolean;
  seconds: number;
  form: Form;
}

export interface Export {
  className: string;
  pupils: ClassPupil[];
  isles: IsleExport[];
  answers: AnswerRow[];
}

export interface PracticeOffer {
  title: string;
  minutes: number;
  suspended: boolean;
}

export interface PracticeRoom {
  code: string;
}

export interface SignIn {
  name: string;
  password: string;
}

export interface InvitationReply {
  key: string;
  password?: string;
}

export interface Pairing {
  code?: string;
}
