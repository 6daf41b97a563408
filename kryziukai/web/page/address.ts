/**
 * A session as the end of an address: `#game=6,5,4&moves=3,3+4,3&at=1&you=o&against=easy`.
 *
 * The names of the players are written only when they do not follow from `you` and `against`. A
 * side can have several names. Then `by` has one digit for each move, which counts from 0 in that
 * side's names: `o=engine&o=human&by=0001` says that a person made the fourth move.
 */

import { AddressFields } from "./address-fields";
import { type Cell, type Game, MARKS, type Mark, notation } from "./engine/protocol";
import type { Service } from "./engine/service";
import {
  computerOf,
  DEFAULT_SETTINGS,
  jointName,
  newSession,
  playersOf,
  type Session,
  type Sides,
} from "./session";
import { HUMAN, markAfter, type RecordDetails, type Source } from "./transcript";
import { causeOf, counted } from "./words";

const KEYS = "game record x o opening moves by forfeit note at you against analyse".split(" ");
/** No board has more cells. */
const MOST_MOVES = 100;

type Names = Record<Mark, string[]>;

export function toAddress(session: Session): string {
  const { transcript, at } = session;
  const { record, movers, opening } = transcript;
  const { game, moves } = notation(transcript.game, transcript.moves);
  const names: Names = { x: playersOf(session, "x"), o: playersOf(session, "o") };

  const fields = new URLSearchParams({ game });
  if (record) fields.append("record", "on");
  for (const mark of MARKS) {
    const isImplied = !record && jointName(names[mark]) === impliedName(session, mark);
    if (!isImplied) for (const name of names[mark]) fields.append(mark, name);
  }
  if (opening > 0) fields.append("opening", String(opening));
  if (moves) fields.append("moves", moves);
  if (names.x.length > 1 || names.o.length > 1) {
    const digits = movers.map((name, i) => (i < opening ? 0 : names[markAfter(i)].indexOf(name)));
    fields.append("by", digits.join(""));
  }
  if (record && record.forfeit !== null) fields.append("forfeit", record.forfeit);
  for (const note of record?.notes ?? []) fields.append("note", note);
  if (at < transcript.moves.length) fields.append("at", String(at));
  fields.append("you", session.you);
  fields.append("against", session.against);
  if (session.analyse) fields.append("analyse", "on");
  return `#${String(fields).replaceAll("%2C", ",")}`;
}

export interface ParsedAddress {
  /** All that is intact, with defaults for the rest. */
  session: Session;
  /** What was damaged, in words. */
  faults: string[];
  /** Whether the address names a valid board. If not, the session has the default board. */
  hasBoard: boolean;
}

/** The `rules` judge the game and its moves. `source` is the game's place in a file, if known. */
export function fromAddress(hash: string, rules: Service, source?: Source): ParsedAddress {
  const fields = new AddressFields(hash, KEYS);
  const sides: Sides = {
    you: fields.choice("you", MARKS),
    against: fields.choice("against", ["engine", "medium", "easy", "person"]),
  };
  const analyse = fields.choice("analyse", ["off", "on"]) === "on";
  const game = fields.read("game", (game) => rules.ask({ kind: "position", game, moves: "" }).game);
  const { faults } = fields;
  if (!game) {
    if (fields.has("moves") && !fields.has("game")) faults.push("it has moves but no game");
    const session = newSession({ ...DEFAULT_SETTINGS, ...sides }, analyse);
    return { session, faults, hasBoard: false };
  }

  const { moves, isComplete } = readMoves(fields, rules, game);
  const namesOf = (mark: Mark) =>
    fields.has(mark) ? fields.all(mark) : [impliedName(sides, mark)];
  const names: Names = { x: namesOf("x"), o: namesOf("o") };
  const movers = readMovers(fields, names, moves.length);
  const opening = fields.count("opening", moves.length) ?? 0;
  const at = fields.count("at", moves.length) ?? moves.length;

  // A forfeit is a loss for the side to move, so with moves missing it could name the wrong side.
  let record = isComplete ? readRecord(fields, names, source) : undefined;
  if (
    record?.forfeit === null &&
    !rules.ask({ kind: "position", ...notation(game, moves) }).result
  ) {
    faults.push("the end of the recorded game is missing");
    record = undefined;
  }
  const transcript = { game, moves, movers, opening, record };
  return { session: { transcript, at, ...sides, analyse }, faults, hasBoard: true };
}

function impliedName(sides: Sides, mark: Mark): string {
  return computerOf(sides, mark) ?? HUMAN;
}

/** The moves up to the first that is unreadable or illegal. */
function readMoves(fields: AddressFields, rules: Service, game: Game) {
  const parse = (moves: string) =>
    rules.ask({ kind: "position", ...notation(game, []), moves }).moves;
  let isComplete = true;
  const salvage = (text: string, error: unknown): Cell[] => {
    let moves: Cell[] = [];
    for (const word of text.trim().split(/\s+/, MOST_MOVES)) {
      try {
        moves = parse([...moves, word].join(" "));
      } catch {
        break;
      }
    }
    isComplete = false;
    fields.faults.push(`only ${counted(moves.length, "move")} could be kept (${causeOf(error)})`);
    return moves;
  };
  const moves = fields.read("moves", parse, salvage) ?? [];
  return { moves, isComplete };
}

function readMovers(fields: AddressFields, names: Names, count: number): string[] {
  const digits = fields.all("by")[0] ?? "";
  const movers = Array.from({ length: count }, (_, i) => {
    const side = names[markAfter(i)];
    return side.length === 1 ? side[0] : side[Number(digits[i])];
  });
  if (movers.includes(undefined)) fields.faults.push("it does not say who made each move");
  return movers.map((name, i) => name ?? jointName(names[markAfter(i)]));
}

function readRecord(
  fields: AddressFields,
  names: Names,
  source: Source | undefined,
): RecordDetails | undefined {
  const forfeit = fields.all("forfeit")[0] ?? null;
  if (fields.choice("record", ["off", "on"]) === "off" && forfeit === null) return undefined;
  const [x, o] = [jointName(names.x), jointName(names.o)];
  return { x, o, forfeit, notes: fields.all("note"), source };
}
