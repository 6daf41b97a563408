/** The game on the board and how it goes on. A session never changes: each step makes a new one. */

import type { Cell, Computer, Game, Mark } from "./engine/protocol";
import {
  emptyTranscript,
  extended,
  HUMAN,
  markAfter,
  moversOf,
  type Transcript,
  truncated,
} from "./transcript";

const JOINER = " + ";

export type Opponent = Computer | "person";

/** Who makes the coming moves. This says nothing about the moves already made. */
export interface Sides {
  readonly you: Mark;
  readonly against: Opponent;
}

/** The choices for the next game. They have no effect until a game is started. */
export interface Settings extends Sides {
  readonly game: Game;
}

export interface Session extends Sides {
  readonly transcript: Transcript;
  /** How many of the transcript's moves are on the board. */
  readonly at: number;
  readonly analyse: boolean;
}

/** This board is small enough to be analysed whole, and x wins it, though not easily. */
export const DEFAULT_SETTINGS: Settings = {
  game: { width: 6, height: 5, k: 4 },
  you: "x",
  against: "engine",
};

export function newSession({ game, you, against }: Settings, analyse: boolean): Session {
  return { transcript: emptyTranscript(game), at: 0, you, against, analyse };
}

export function movesOnBoard({ transcript, at }: Session): readonly Cell[] {
  return transcript.moves.slice(0, at);
}

/** The computer that plays this mark, if one does. */
export function computerOf({ you, against }: Sides, mark: Mark): Computer | undefined {
  return mark === you || against === "person" ? undefined : against;
}

/** The name of the player who makes one side's coming moves. */
export function duePlayer(sides: Sides, mark: Mark): string {
  return computerOf(sides, mark) ?? HUMAN;
}

/** Those who moved for one side, or the player who is due to if nobody has yet. */
export function playersOf(session: Session, mark: Mark): string[] {
  const { transcript } = session;
  if (transcript.record) return [transcript.record[mark]];
  const movers = moversOf(transcript, mark);
  return movers.length > 0 ? movers : [duePlayer(session, mark)];
}

/** One name for a side, such as `engine + human` when a person made some of the engine's moves. */
export function jointName(players: readonly string[]): string {
  return withoutRepeats(players).join(JOINER);
}

/** Leaves out `human` beside `engine + human`, which is one name once it comes from a record. */
export function withoutRepeats(players: readonly string[]): string[] {
  const jointNames = players.filter((name) => name.includes(JOINER));
  const members = jointNames.flatMap((name) => name.split(JOINER));
  return [...new Set(players)].filter((name) => !members.includes(name));
}

/** Whether a computer answers the person's moves. It does not in an analysis or in a record. */
function isAgainstComputer({ against, analyse, transcript }: Session): boolean {
  return against !== "person" && !analyse && !transcript.record;
}

/** The computer that should move now, unless the game is over. */
export function computerToMove(session: Session): Computer | undefined {
  const isLive = isAgainstComputer(session) && session.at === session.transcript.moves.length;
  return isLive ? computerOf(session, markAfter(session.at)) : undefined;
}

/** The session without the moves that were taken back. */
export function withoutUndoneMoves(session: Session): Session {
  return { ...session, transcript: truncated(session.transcript, session.at) };
}

/** Repeating a move that was taken back keeps the later ones, unless a computer is to answer. */
export function played(session: Session, cell: Cell, mover: string): Session {
  const { transcript, at } = session;
  const isRedo = !isAgainstComputer(session) && transcript.moves[at] === cell;
  if (isRedo) return { ...session, at: at + 1 };
  return {
    ...session,
    transcript: extended(truncated(transcript, at), cell, mover),
    at: at + 1,
    // A person who leaves a record goes on with the side that they have just moved.
    you: transcript.record ? markAfter(at) : session.you,
  };
}

/** One move back or forward. Against a computer it goes on to the person's nearest turn. */
export function stepped(session: Session, direction: -1 | 1): Session | undefined {
  const last = session.transcript.moves.length;
  let at = session.at + direction;
  if (isAgainstComputer(session) && at < last && markAfter(at) !== session.you) at += direction;
  return at >= 0 && at <= last ? { ...session, at } : undefined;
}

/** A second try from the position on the board: the person takes the side to move. */
export function retried(session: Session): Session {
  const against = session.against === "person" ? "engine" : session.against;
  return { ...withoutUndoneMoves(session), you: markAfter(session.at), against, analyse: false };
}

/** Whether going from one transcript to the next drops a move or a record. */
export function losesAnything(before: Transcript, after: Transcript): boolean {
  if (before.record && before.record !== after.record) return true;
  return before.moves.some((cell, i) => before.game !== after.game || after.moves[i] !== cell);
}
