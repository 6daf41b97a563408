/** The facts of the game on the board: its moves, and who made each. No setting changes them. */

import { type Cell, cellAt, type Game, type GameRecord, type Mark } from "./engine/protocol";

/** The name of a person in a record, as `kryziukai play --save` writes it. */
export const HUMAN = "human";
/** The name of a player whom an address does not establish. */
export const UNKNOWN = "unknown";

export interface Transcript {
  readonly game: Game;
  /** All the moves, including those that were taken back. */
  readonly moves: readonly Cell[];
  /** The name of the player who made each move. */
  readonly movers: readonly string[];
  /** The number of moves that were on the board before play began. They are nobody's. */
  readonly opening: number;
  /** Present while the moves are exactly those of a recorded game. */
  readonly record: RecordDetails | undefined;
}

/** What a record says besides its moves. */
export interface RecordDetails extends Readonly<Record<Mark, string>> {
  /** The loser's foul, if a foul ended the game. */
  readonly forfeit: string | null;
  readonly notes: readonly string[];
  /** Absent when the record came by a link. */
  readonly source: Source | undefined;
}

/** A game's place in a record file. */
export interface Source {
  /** Counted from 1 over the intact games, as `kryziukai review` counts. */
  readonly number: number;
  readonly line: string;
}

/** The side to move when `count` moves have been made. */
export function markAfter(count: number): Mark {
  return count % 2 === 0 ? "x" : "o";
}

export function emptyTranscript(game: Game): Transcript {
  return { game, moves: [], movers: [], opening: 0, record: undefined };
}

/** The line must be one that the Rust side has checked. */
export function fromRecord(source: Source): Transcript {
  const { width, height, k, x, o, opening, moves, forfeit, notes }: GameRecord = JSON.parse(
    source.line,
  );
  const record = { x, o, forfeit, notes, source };
  const movers = moves.map((_, i) => record[markAfter(i)]);
  return { game: { width, height, k }, moves: moves.map(cellAt), movers, opening, record };
}

export function isForfeited({ record }: Transcript): boolean {
  return record !== undefined && record.forfeit !== null;
}

/** The first `count` moves. They are no longer the recorded game, but they keep their players. */
export function truncated({ game, moves, movers, opening }: Transcript, count: number): Transcript {
  return {
    game,
    moves: moves.slice(0, count),
    movers: movers.slice(0, count),
    opening: Math.min(opening, count),
    record: undefined,
  };
}

export function extended(transcript: Transcript, cell: Cell, mover: string): Transcript {
  const { moves, movers } = transcript;
  return { ...transcript, moves: [...moves, cell], movers: [...movers, mover] };
}

/** Everyone who has moved for one side, each named once. */
export function moversOf({ movers, opening }: Transcript, mark: Mark): string[] {
  return [...new Set(movers.filter((_, i) => i >= opening && markAfter(i) === mark))];
}
