/** The messages of the Rust crate beside this folder, which has the rules and the engine. */

export const MARKS = ["x", "o"] as const;
export type Mark = (typeof MARKS)[number];
/** Column and row, from 1. */
export type Cell = `${number},${number}`;
/** The same as two numbers, which is how an analysis, a review and a record have it. */
export type Point = readonly [column: number, row: number];
export type Result = Mark | "draw";
/** What is proved, or `unknown`. */
export type Value = "win" | "draw" | "loss" | "unknown";
export type Computer = "engine" | "medium" | "easy";

export interface Game {
  width: number;
  height: number;
  k: number;
}

/** The value of the empty board for x, and whether the engine is sure to get it. */
export interface Known {
  value: Exclude<Value, "loss">;
  guaranteed: boolean;
}

export interface Listing {
  game: Game;
  known: Known;
}

export interface Position extends Listing {
  moves: Cell[];
  to_move: Mark;
  result: Result | null;
  is_full: boolean;
  winning_cells: Cell[];
}

/** A position's or a move's value. This and the next three are as `--json` prints them. */
export interface Worth {
  value: Value;
  /** The most moves that the winner needs. */
  moves: number | null;
  /** Whether it is also proved that the winner needs them all. */
  exact: boolean | null;
  /** From -1 to 1. A cell that was not looked at yet has neither a value nor an estimate. */
  estimate: number | null;
  text: string;
}

export interface Analysis extends Worth {
  cells: (Worth & { cell: Point })[];
  line: Point[];
}

export interface Mistake {
  /** The move's number, from 1. */
  move: number;
  side: Mark;
  cell: Point;
  from: Value;
  better: Point[];
  proved: boolean;
  refutation: Point[];
  text: string;
}

export interface Review {
  mistakes: Mistake[];
  /** Whether every position is proved, so that no mistake can be missing. */
  proved: boolean;
}

/** One line of a record file, as far as the page reads it. */
export interface GameRecord extends Game {
  x: string;
  o: string;
  opening: number;
  moves: Point[];
  result: Result;
  forfeit: string | null;
  notes: readonly string[];
}

export interface RecordFile {
  /** The intact games, each a `GameRecord` in JSON. */
  lines: string[];
  first_fault: string | null;
  faults: number;
}

/** A position as the command line writes it, such as `3,3,3` and `2,2 1,1`. */
export interface Notation {
  game: string;
  moves: string;
}

/** For each kind of request: its other fields, and its answer. */
interface Calls {
  position: [Notation & { forfeited?: boolean }, Position];
  catalogue: [unknown, Listing[]];
  move: [
    Notation & { player: Computer; seed: number; nodes?: number },
    { cell: Cell; nodes?: number },
  ];
  analyse: [Notation, Analysis];
  review: [Notation & { opening: number }, Review];
  more: [unknown, unknown];
  read: [{ text: string }, RecordFile];
  write: [Notation & Pick<GameRecord, Mark | "opening" | "forfeit" | "notes">, string | null];
}

export type Kind = keyof Calls;
export type Request<K extends Kind> = { kind: K } & Calls[K][0];
export type Answer<K extends Kind> = Calls[K][1];
export type Reply<K extends Kind> = { answer: Answer<K>; done: boolean } | { error: string };

export function cellAt([column, row]: Point): Cell {
  return `${column},${row}`;
}

export function notation({ width, height, k }: Game, moves: readonly Cell[]): Notation {
  return { game: `${width},${height},${k}`, moves: moves.join(" ") };
}
