/** The card with the position's value and its best line. The board shows the value of each cell. */

import { cellAt, type Position, type Worth } from "../engine/protocol";
import { markAfter } from "../transcript";
import { byId, element, fill, showProgress } from "./dom";
import { lineButtons } from "./line";
import type { ViewState } from "./state";

export function drawAnalysis({ session, position, result, analysis, mistake }: ViewState): void {
  byId("analysis").hidden = !session.analyse || mistake !== undefined;
  const { answer, isBusy } = analysis;
  const free = position.game.width * position.game.height - position.moves.length;
  const proved = answer?.cells.filter(({ value }) => value !== "unknown") ?? [];
  const progress = result ? "" : `${proved.length} of ${free} cells proved`;
  showProgress(byId("analysis-progress"), progress, isBusy);

  const searching = analysis.failure === undefined ? "Looking…" : "The analysis stopped.";
  const waiting = result ? "The game is over. Go back to any move." : searching;
  fill(byId("verdict"), (answer && verdict(answer, position)) ?? waiting);
  const buttons = lineButtons(position.moves.length, answer?.line.map(cellAt) ?? []);
  fill(byId("best-line"), buttons.length > 0 && element("span", {}, "Best line"), ...buttons);
}

function verdict({ value, estimate, text }: Worth, position: Position): string | undefined {
  switch (value) {
    case "win":
      return `Proved: ${position.to_move} has a ${text}`;
    case "loss":
      return `Proved: ${markAfter(position.moves.length + 1)} has a ${text.replace("loss", "win")}`;
    case "draw":
      return "Proved: a draw";
    case "unknown":
      return estimate === null ? undefined : `Not proved: ${text} for ${position.to_move}`;
  }
}
