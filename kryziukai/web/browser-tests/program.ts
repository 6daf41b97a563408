/** The command-line program, which the page must agree with. */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";

const PROGRAM = process.env.KRYZIUKAI ?? "kryziukai";

/** Runs the command line. An audit that finds a flaw has the status 1. */
export function kryziukai(...args: string[]): string {
  try {
    return execFileSync(PROGRAM, args, { encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    if (args[0] === "audit" && (error as { status?: number }).status === 1) return "";
    throw error;
  }
}

/** Has two people click the cells of a 3×3 game in `play --save`, on a terminal from `script`. */
export async function playInTerminal(moves: string, file: string): Promise<void> {
  const command = 'stty rows 24 cols 80; exec "$PROGRAM" play 3 3 3 --o human --save "$FILE"';
  const env = { ...process.env, PROGRAM, FILE: file };
  const terminal = spawn("script", ["-qec", command, "/dev/null"], { env });
  const clicks = moves.split(" ").map((cell) => {
    const [column = 0, row = 0] = cell.split(",").map(Number);
    return `\x1b[<0;${4 * column + 2};${2 * row + 1}M`;
  });
  let screen = "";
  const isReady = () => screen.includes("Quit");
  terminal.stdout.on("data", (bytes) => {
    const wasReady = isReady();
    screen += bytes;
    if (!wasReady && isReady()) terminal.stdin.write(`${clicks.join("")}q`);
  });
  const [status] = await once(terminal, "close");
  expect(status, screen).toBe(0);
}
