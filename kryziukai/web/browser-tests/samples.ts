/** Games and records that several tests use. */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Five records, one for each kind of ending. The fourth ends in a forfeit. */
export const SAMPLE_PATH = fileURLToPath(
  new URL("../../tests/records/format-1.jsonl", import.meta.url),
);
export const SAMPLE = readFileSync(SAMPLE_PATH, "utf8");
export const SAMPLE_LINES = SAMPLE.trim().split("\n");

/** x wins on 3×3, and o's first move is the only mistake. */
export const X_WINS = "1,1 2,1 2,2 3,3 1,3 1,2 3,1";
/** The address of that game, lost by the person to the engine. */
export const LOST = `game=3,3,3&moves=${X_WINS.replaceAll(" ", "+")}&you=o&against=engine`;
export const IN_PROGRESS = "game=4,4,3&moves=2,2+3,3&against=person";

/** A line of a record file. By default ann beats ben with the moves of `X_WINS`. */
export function record(fields: object = {}, moves = X_WINS): string {
  return JSON.stringify({
    ...{ version: 1, game: 1, width: 3, height: 3, k: 3, x: "ann", o: "ben", opening: 0 },
    moves: moves ? moves.split(" ").map((cell) => cell.split(",").map(Number)) : [],
    ...{ times_ms: [], result: "x", forfeit: null, notes: [] },
    ...fields,
  });
}
