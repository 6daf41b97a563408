/**
 * Reading an address, which may have been cut short or damaged on its way.
 *
 * The rule: a player or a result is taken only if every field that decides it is intact. A default
 * may choose who makes the coming moves, but it never says what has happened. For example, cutting
 * `&you=x&against=easy` off a won game leaves a valid address. Its moves still establish that x
 * won, but both players are unknown.
 */

import {
  type Cell,
  type Game,
  MARKS,
  type Mark,
  notation,
  type Position,
} from "../engine/protocol";
import type { Service } from "../engine/service";
import {
  DEFAULT_SETTINGS,
  duePlayer,
  jointName,
  newSession,
  type Session,
  type Sides,
} from "../session";
import { HUMAN, markAfter, type Source, type Transcript, UNKNOWN } from "../transcript";
import { causeOf, counted } from "../words";
import { AddressFields } from "./fields";

/** No board has more cells. */
const MOST_MOVES = 100;

export interface ParsedAddress {
  /** All that the address establishes, with defaults for how the game goes on. */
  session: Session;
  /** What was damaged, in words. */
  faults: string[];
  /** Whether the address has moves and may have been cut short, even if it has no fault. */
  mayBeCut: boolean;
  /** What the address does not establish, such as "who played o". */
  unknowns: string[];
  /** Whether the address establishes a board. If not, the session has the default board. */
  hasBoard: boolean;
}

/** The `rules` judge the game and its moves. `source` is the game's place in a file, if known. */
export function fromAddress(hash: string, rules: Service, source?: Source): ParsedAddress {
  const fields = new AddressFields(hash);
  const sides: Sides = {
    you: fields.choice("you", MARKS) ?? DEFAULT_SETTINGS.you,
    against:
      fields.choice("against", ["engine", "medium", "easy", "person"]) ?? DEFAULT_SETTINGS.against,
  };
  const analyse = fields.isOn("analyse");
  const parseGame = (game: string) => rules.ask({ kind: "position", game, moves: "" }).game;
  const game = fields.read("game", parseGame) ?? DEFAULT_SETTINGS.game;
  const hasBoard = !fields.isLost("game") && (fields.has("game") || fields.has("moves"));
  if (!hasBoard) {
    const session = newSession({ ...DEFAULT_SETTINGS, ...sides }, analyse);
    return { session, faults: [...fields.faults], mayBeCut: false, unknowns: [], hasBoard };
  }

  const reader = new TranscriptReader(fields, rules, game, sides);
  const transcript = reader.read(source);
  const count = transcript.moves.length;
  const at = fields.count("at", count) ?? count;
  return {
    session: { transcript, at, ...sides, analyse },
    faults: [...fields.faults],
    mayBeCut: fields.mayBeCut && (count > 0 || transcript.record !== undefined),
    unknowns: reader.unknowns,
    hasBoard,
  };
}

class TranscriptReader {
  readonly unknowns: string[] = [];

  constructor(
    private readonly fields: AddressFields,
    private readonly rules: Service,
    private readonly game: Game,
    private readonly sides: Sides,
  ) {}

  read(source: Source | undefined): Transcript {
    const { fields, game } = this;
    const isRecord = fields.isOn("record") || fields.has("forfeit");
    const written = this.#moves();
    const [forfeit = null] = this.#wholeTexts("forfeit");
    const notes = this.#wholeTexts("note");

    // A forfeit is a loss for the side to move, so with moves missing it could name the wrong side.
    const hasEnded =
      !fields.isLost("moves") && (forfeit !== null || this.#showsResult(written, isRecord));
    const moves = hasEnded ? written : this.#beforeEnd(written);
    if (isRecord && !hasEnded) fields.faults.add("the end of the recorded game is missing");
    if (!hasEnded && (isRecord || moves !== written)) this.unknowns.push("how the game ended");

    const names = { x: this.#names("x"), o: this.#names("o") };
    const movers = this.#movers(names, moves.length);
    const isNameless = (mark: Mark) => hasEnded && names[mark].length === 0;
    for (const mark of MARKS) {
      const hasUnknownMover = movers.some((name, i) => markAfter(i) === mark && name === undefined);
      if (hasUnknownMover || isNameless(mark)) this.unknowns.push(`who played ${mark}`);
    }

    // Outside a record, a side that never moved would be named after whoever is due to play it.
    const needsRecord = (isRecord && hasEnded) || MARKS.some(isNameless);
    const nameOf = (mark: Mark) => (isNameless(mark) ? UNKNOWN : jointName(names[mark]));
    return {
      game,
      moves,
      movers: movers.map((name) => name ?? UNKNOWN),
      opening: this.#opening(moves.length),
      record: needsRecord ? { x: nameOf("x"), o: nameOf("o"), forfeit, notes, source } : undefined,
    };
  }

  #position(moves: readonly string[]): Position {
    return this.rules.ask({ kind: "position", ...notation(this.game, []), moves: moves.join(" ") });
  }

  /** The moves up to the first that is unreadable, illegal or in doubt. */
  #moves(): Cell[] {
    const parse = (text: string) => this.#position([text]).moves;
    const salvage = (text: string, error: unknown): Cell[] => {
      let moves: Cell[] = [];
      // No move begins with 0, so `5,1 0` is one damaged move, and not the move 5,1.
      for (const word of text.trim().split(/\s+(?!0)/, MOST_MOVES)) {
        try {
          moves = this.#position([...moves, word]).moves;
        } catch {
          break;
        }
      }
      const kept = counted(this.#beforeEnd(moves).length, "move");
      this.fields.faults.add(`only ${kept} could be kept (${causeOf(error)})`);
      return moves;
    };
    return this.#withoutCutMove(this.fields.read("moves", parse, salvage) ?? []);
  }

  /**
   * On a board of ten rows, a cut can turn the last move 5,10 into 5,1. An address that was typed
   * may mean 5,1, so the move stays unless it would end the game or be credited to a player.
   */
  #withoutCutMove(moves: Cell[]): Cell[] {
    const { fields } = this;
    const last = moves.at(-1);
    const isInDoubt =
      fields.mayBeCutIn("moves") &&
      !fields.isLost("moves") &&
      this.game.height === 10 &&
      last?.endsWith(",1") &&
      !moves.some((cell) => cell === `${last}0`);
    if (!isInDoubt) return moves;
    this.unknowns.push(`whether move ${moves.length} is ${last} or ${last}0`);
    if (!this.#position(moves).result && !fields.has(markAfter(moves.length - 1))) return moves;
    fields.faults.add("its last move may be cut short, and was dropped");
    return moves.slice(0, -1);
  }

  /** The values of a key, without one that a cut may have shortened. */
  #wholeTexts(key: "forfeit" | "note"): string[] {
    const { fields } = this;
    const texts = fields.all(key);
    // The page writes these keys only with `record`. Without it, the address was typed.
    const isInDoubt = fields.mayBeCutIn(key) && (fields.has("record") || texts.at(-1) === "");
    if (!isInDoubt) return texts;
    fields.faults.add(`the ${key} at its end may be cut short, and was dropped`);
    return texts.slice(0, -1);
  }

  /** Whether the board gives the result. On a blocked board, a lost forfeit would change it. */
  #showsResult(moves: Cell[], isRecord: boolean): boolean {
    const { fields } = this;
    const { result, is_full } = this.#position(moves);
    const mayLackForfeit = fields.isLost("forfeit") || (fields.mayBeCut && !fields.has("you"));
    const isBlocked = result === "draw" && !is_full;
    return result !== null && !(isRecord && isBlocked && mayLackForfeit);
  }

  /** The moves up to the last position that has no result. */
  #beforeEnd(moves: Cell[]): Cell[] {
    return this.#position(moves).result ? this.#beforeEnd(moves.slice(0, -1)) : moves;
  }

  /** Those who played one side, or nobody if the address does not establish them. */
  #names(mark: Mark): string[] {
    const { fields, sides } = this;
    // `by` counts in a side's names, so one lost name would shift the others.
    if (fields.isSuspect(mark) && (fields.has("by") || !fields.has(mark))) return [];
    if (fields.has(mark)) return fields.all(mark);

    const isGiven = (key: "you" | "against") => fields.has(key) && !fields.isLost(key);
    if (isGiven("you") && sides.you === mark) return [HUMAN];
    const isImplied = isGiven("against") && (sides.against === "person" || !fields.isLost("you"));
    return isImplied ? [duePlayer(sides, mark)] : [];
  }

  /** Who made each move, where that is established. */
  #movers(names: Record<Mark, string[]>, count: number): (string | undefined)[] {
    const digits = this.fields.read("by", (text) => {
      if (/^\d*$/.test(text) && text.length >= count) return text;
      throw new Error(`by must have a digit for each move, not “${text}”`);
    });
    const movers = Array.from({ length: count }, (_, i) => {
      const side = names[markAfter(i)];
      if (digits !== undefined) return side[Number(digits[i])];
      return side.length === 1 ? side[0] : undefined;
    });
    if (movers.some((name, i) => name === undefined && names[markAfter(i)].length > 0)) {
      this.fields.faults.add("it does not say who made each move");
    }
    return movers;
  }

  /** If moves are missing, the opening may be longer than the moves that are left. */
  #opening(count: number): number {
    const { fields } = this;
    const mayLackMoves = fields.isLost("moves") || fields.mayBeCut;
    return Math.min(fields.count("opening", mayLackMoves ? MOST_MOVES : count) ?? 0, count);
  }
}
