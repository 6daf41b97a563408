/** The page's nodes a second beside the native ones, in processor time and in alternate rounds. */

import { spawnSync } from "node:child_process";
import type { Request } from "../page/engine/protocol";
import { engineOf, NATIVE, toLines } from "./builds";
import { test } from "./site";

const ROUNDS = 9;

/** The positions of `kryziukai bench`, but for the empty board, which the opening book answers. */
const REQUESTS = [
  { game: "10,10,5", moves: "5,5 6,6 4,7 5,6" },
  { game: "10,10,5", moves: "3,3 6,5 5,6" },
  { game: "10,10,5", moves: "5,5 6,6 6,4 4,6 5,6 5,7 7,5 6,5" },
  { game: "9,9,5", moves: "5,5 4,4 4,6" },
  { game: "10,8,5", moves: "5,4 6,5" },
].map((it): Request<"move"> => ({ kind: "move", ...it, player: "engine", seed: 0, nodes: 1e6 }));

function nativeSeconds(): number {
  const timed = 'TIMEFORMAT="%U %S"; time "$0"';
  const run = spawnSync("bash", ["-c", timed, NATIVE], { input: toLines(REQUESTS) });
  if (run.status !== 0) throw new Error(String(run.stderr));
  const [user = 0, system = 0] = String(run.stderr).split(" ").map(Number);
  return user + system;
}

test("nodes a second", async ({ site, page, context }) => {
  await site.open();
  const ask = await engineOf(page);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable");
  const threadSeconds = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN;
  };

  const ratios: number[] = [];
  for (let round = 1; round <= ROUNDS; round++) {
    const start = await threadSeconds();
    const nodes = (await ask(REQUESTS)).reduce((sum, answer) => sum + (answer.nodes ?? 0), 0);
    const [inPage, native] = [(await threadSeconds()) - start, nativeSeconds()];
    const speed = (seconds: number) => `${(nodes / seconds / 1e6).toFixed(2)} M nodes/s`;
    console.log(`round ${round}: page ${speed(inPage)}, native ${speed(native)}`);
    ratios.push(native / inPage);
  }
  const median = ratios.sort((a, b) => a - b)[(ROUNDS - 1) / 2];
  console.log(`page / native: ${median?.toFixed(2)}, the median of ${ROUNDS} rounds`);
});
