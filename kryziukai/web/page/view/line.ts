/** A line of play as a row of buttons. Pointing at a move shows the line so far; a click plays it. */

import type { App } from "../app";
import type { Cell, Mark } from "../engine/protocol";
import { markAfter } from "../transcript";
import { focusBoard } from "./board";
import { byId, dataOf, element } from "./dom";
import { stone } from "./stone";

export function moveButton(mark: Mark, cell: Cell, data: Record<string, string>): Element {
  const attributes = { type: "button", "aria-label": `${mark} ${cell}`, ...data };
  return element("button", attributes, stone(mark), cell);
}

/** The buttons for a line that starts when `movesBefore` moves are on the board. */
export function lineButtons(movesBefore: number, line: readonly Cell[]): Element[] {
  return line.map((cell, i) =>
    moveButton(markAfter(movesBefore + i), cell, { "data-line": line.slice(0, i + 1).join(" ") }),
  );
}

export function connectLines(app: App): void {
  const lineOf = (target: EventTarget | null) =>
    (dataOf(target, "line")?.split(" ") ?? []) as Cell[];
  for (const card of [byId("analysis"), byId("mistake")]) {
    // Not `pointerover`, which also comes when a new line appears under a pointer at rest.
    card.addEventListener("pointermove", ({ target }) => app.preview(lineOf(target)));
    card.addEventListener("focusin", ({ target }) => app.preview(lineOf(target)));
    card.addEventListener("pointerleave", () => app.preview([]));
    // A button also loses the focus by being removed, in the middle of drawing.
    card.addEventListener("focusout", () => queueMicrotask(() => app.preview([])));
    card.addEventListener("click", ({ target }) => {
      const [line, retry] = [lineOf(target), dataOf(target, "retry")];
      if (line.length > 0) app.explore(line);
      else if (retry) app.play(retry as Cell);
      else if (retry === "") app.retry();
      else return;
      focusBoard();
    });
  }
}
