/** One cell of the board: what is drawn in it, and the same in words. */

import { type Analysis, type Cell, cellAt, type Point, type Worth } from "../engine/protocol";
import { markAfter } from "../transcript";
import { type Child, classes, element } from "./dom";
import type { ViewState } from "./state";
import { stone } from "./stone";

/** More of a refutation than this would hide the position. Pointing at the line shows the rest. */
const SHOWN_REFUTATION = 9;

interface Appearance {
  classes: Record<string, unknown>;
  children: Child[];
  words: (string | false | undefined)[];
}

export function drawCell(view: ViewState, cell: Cell, hasTabStop: boolean): Element {
  const place = view.position.moves.indexOf(cell);
  const appearance = place >= 0 ? takenAppearance(view, cell, place) : freeAppearance(view, cell);
  const attributes = {
    role: "gridcell",
    class: classes({ cell: true, ...appearance.classes }),
    "data-cell": cell,
    "aria-label": `${cell}: ${appearance.words.filter(Boolean).join(", ")}`,
    tabindex: hasTabStop ? 0 : -1,
  };
  return element("div", attributes, ...appearance.children);
}

function takenAppearance({ position }: ViewState, cell: Cell, place: number): Appearance {
  const last = place === position.moves.length - 1;
  const winning = position.winning_cells.includes(cell);
  const mark = markAfter(place);
  return {
    classes: { last, winning },
    children: [stone(mark)],
    words: [mark, last && "last move", winning && "winning line"],
  };
}

function freeAppearance(view: ViewState, cell: Cell): Appearance {
  const { position, mistake, analysis } = view;
  const playable = !view.result && !view.mover;
  const isHint = view.hint?.answer?.cell === cell;
  const isHere = (point: Point | undefined) => point && cellAt(point) === cell;
  const isBetter = mistake?.better.some(isHere);
  const faulty = isHere(mistake?.cell);
  const step = previewLine(view).indexOf(cell);
  // The steps of a refutation count from the move after the mistake.
  const order = mistake ? step : step + 1;
  const worth = mistake ? undefined : worthOf(analysis.answer, cell);
  const isBest = isHere(analysis.answer?.line[0]) ?? false;

  const content = (): Child[] => {
    if (step >= 0) {
      const label = element("span", { class: "order" }, faulty ? "?" : String(order));
      return [stone(markAfter(position.moves.length + step), "preview"), label];
    }
    if (worth) return [worthTile(worth, isBest)];
    return [playable && stone(position.to_move, isHint ? "preview" : "offered")];
  };
  return {
    classes: { playable, faulty, advised: isHint || isBetter },
    children: [...content(), (isHint || isBetter) && element("span", { class: "tick" }, "✓")],
    words: [
      "free",
      worth && (worth.value === "unknown" ? worth.text : `proved ${worth.text}`),
      worth && isBest && "best move",
      isHint && "hint",
      isBetter && "better move",
      faulty && "the mistake",
      mistake && order > 0 && `move ${order} of the refutation`,
    ],
  };
}

function previewLine({ preview, mistake }: ViewState): readonly Cell[] {
  if (preview.length > 0 || !mistake) return preview;
  return [mistake.cell, ...mistake.refutation.slice(0, SHOWN_REFUTATION)].map(cellAt);
}

/** What the analysis says of a cell, once it has looked at it. */
function worthOf(analysis: Analysis | undefined, cell: Cell): Worth | undefined {
  const worth = analysis?.cells.find((it) => cellAt(it.cell) === cell);
  return worth?.value === "unknown" && worth.estimate === null ? undefined : worth;
}

function worthTile({ value, moves, exact, estimate }: Worth, best: boolean): Element {
  const attributes = { class: classes({ worth: true, [value]: true, best }) };
  if (estimate === null) {
    // The letter and the length are apart, so that in a small cell they can take two lines.
    const length = moves !== null && element("span", {}, `${exact ? "" : "≤"}${moves}`);
    return element("span", attributes, value.charAt(0).toUpperCase(), length);
  }
  const hundredths = Math.trunc(Math.round(estimate * 1000) / 10);
  const digits = String(Math.abs(hundredths)).padStart(2, "0");
  const style = `--strength: ${Math.max(0, hundredths)}%`;
  return element("span", { ...attributes, style }, `${hundredths < 0 ? "−" : "+"}.${digits}`);
}
