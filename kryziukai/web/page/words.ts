/** Small pieces of the page's English. */

import type { Game, Known, Mark } from "./engine/protocol";

export const VALUE_WORDS: Record<Known["value"], string> = {
  win: "x wins",
  draw: "a draw",
  unknown: "not solved",
};

export function gameName({ width, height, k }: Game): string {
  return `${width}×${height}, ${k} in a row`;
}

/** The warning for a K that is longer than both sides of the board. */
export function misfit({ width, height, k }: Game): string | undefined {
  if (k <= Math.max(width, height)) return undefined;
  return `${k} in a row cannot fit on ${width}×${height}, so nobody can win.`;
}

export function otherMark(mark: Mark): Mark {
  return mark === "x" ? "o" : "x";
}

export function numeral(number: number): string {
  return number.toLocaleString("en");
}

export function counted(count: number, noun: string): string {
  return `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An error's message, ready to stand inside a sentence. */
export function causeOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\.$/, "");
}
