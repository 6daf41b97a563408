/** The board, an ARIA grid with one stop for the Tab key. */

import type { App } from "../app";
import { cellAt, type Game, type Point, type Position } from "../engine/protocol";
import { drawCell } from "./cell";
import { byId, dataOf, element, fill } from "./dom";
import { range } from "./range";
import type { ViewState } from "./state";

const DIRECTIONS: Point[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** The board has this class from a key press until the pointer is used. */
const SHOWS_CURSOR = "shows-cursor";

const board = byId("board");
/** The cell that last had the focus. */
let cursor: Point | undefined;

function pointOf(cell: string): Point {
  const [column = 1, row = 1] = cell.split(",").map(Number);
  return [column, row];
}

function within({ width, height }: Game, [column, row]: Point): Point {
  return [Math.max(1, Math.min(column, width)), Math.max(1, Math.min(row, height))];
}

export function drawBoard(view: ViewState): void {
  const { game } = view.position;
  const [columns, rows] = [range(1, game.width), range(1, game.height)];
  const centre: Point = [Math.ceil(game.width / 2), Math.ceil(game.height / 2)];
  const tabStop = cellAt(within(game, cursor ?? centre));
  const drawRow = (row: number) => {
    const cells = columns.map((column) => cellAt([column, row]));
    const drawn = cells.map((cell) => drawCell(view, cell, cell === tabStop));
    return element("div", { role: "row" }, ...drawn);
  };
  const label = (number: number) => element("span", {}, String(number));

  byId("board-frame").style.cssText = `--columns: ${game.width}; --rows: ${game.height}`;
  fill(byId("columns"), ...columns.map(label));
  fill(byId("rows"), ...rows.map(label));
  fill(board, ...rows.map(drawRow));
  const strokes = byId("strokes", SVGSVGElement);
  strokes.setAttribute("viewBox", `0.5 0.5 ${game.width} ${game.height}`);
  fill(strokes, ...winningStrokes(view.position));
}

/** A stroke through the last move in each direction that the winning cells take from it. */
function winningStrokes({ moves, winning_cells }: Position): Element[] {
  const [column, row] = pointOf(moves.at(-1) ?? "");
  const reach = ([right, down]: Point): number => {
    let steps = 1;
    while (winning_cells.includes(cellAt([column + steps * right, row + steps * down]))) steps++;
    return steps - 1;
  };
  return DIRECTIONS.flatMap(([right, down]) => {
    const [back, ahead] = [reach([-right, -down]), reach([right, down])];
    const end = (steps: number) => `${column + steps * right} ${row + steps * down}`;
    const d = `M${end(-back - 0.3)} ${end(ahead + 0.3)}`;
    return back + ahead > 0 ? [element("path", { d, pathLength: 1 })] : [];
  });
}

/** Where a key takes the focus, by the conventions of an ARIA grid. */
function destination({ key, ctrlKey }: KeyboardEvent, [column, row]: Point): Point | undefined {
  const destinations: Record<string, Point> = {
    ArrowLeft: [column - 1, row],
    ArrowRight: [column + 1, row],
    ArrowUp: [column, row - 1],
    ArrowDown: [column, row + 1],
    Home: [1, ctrlKey ? 1 : row],
    End: [Infinity, ctrlKey ? Infinity : row],
    PageUp: [column, 1],
    PageDown: [column, Infinity],
  };
  return destinations[key];
}

/** Puts the focus on the board, for when the control that had it goes away. */
export function focusBoard(options?: FocusOptions): void {
  board.querySelector<HTMLElement>('[tabindex="0"]')?.focus(options);
}

/** For the start of a game: shows the status and the board, and lets the arrows work at once. */
export function startOnBoard(): void {
  focusBoard({ preventScroll: true });
  scrollTo(0, 0);
}

/** On a phone the lists lie below the board, which may have scrolled out of sight. */
export function revealBoard(): void {
  byId("board-frame").scrollIntoView({ block: "nearest" });
}

export function connectBoard(app: App): void {
  board.addEventListener("click", ({ target }) => {
    const cell = dataOf(target, "cell");
    if (cell) app.play(cellAt(pointOf(cell)));
  });
  board.addEventListener("focusin", ({ target }) => {
    cursor = pointOf(dataOf(target, "cell") ?? "");
    drawBoard(app.view);
  });
  board.addEventListener("keydown", (event) => {
    if (!cursor || event.altKey || event.metaKey) return;
    const next = destination(event, cursor);
    if (next) {
      const cell = cellAt(within(app.view.position.game, next));
      board.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      // A key that is held down may have pressed the button that sent the focus here.
      if (board.classList.contains(SHOWS_CURSOR) && !event.repeat) app.play(cellAt(cursor));
    } else {
      return;
    }
    event.preventDefault();
  });
  // This runs after the board's own listener, so Enter on a hidden cursor only shows it.
  addEventListener("keydown", () => board.classList.add(SHOWS_CURSOR));
  addEventListener("pointerdown", () => board.classList.remove(SHOWS_CURSOR));
}
