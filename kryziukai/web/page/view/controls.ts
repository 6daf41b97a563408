/** The buttons under the status, and their keys. */

import type { App } from "../app";
import { computerOf, stepped } from "../session";
import { causeOf } from "../words";
import { startOnBoard } from "./board";
import { byId, fill, setEnabled } from "./dom";
import { hideNotice } from "./notice";
import type { ViewState } from "./state";

export function drawControls(view: ViewState): void {
  const { session, position, result, mover } = view;
  setEnabled(byId("undo"), stepped(session, -1) !== undefined);
  setEnabled(byId("redo"), stepped(session, 1) !== undefined);
  setEnabled(byId("hint"), !result && !mover);
  byId("analyse").setAttribute("aria-checked", String(session.analyse));

  const isWaiting = !mover && !view.finalResult && !session.analyse;
  byId("resume").hidden = !(isWaiting && computerOf(session, position.to_move));
  byId("again").hidden = !result;
  byId("return").hidden = !view.canReturn;

  const failure = view.move.failure ?? view.analysis.failure ?? view.review.failure;
  byId("failure").hidden = failure === undefined;
  const text = `The engine stopped: ${causeOf(failure)}. The game is kept.`;
  fill(byId("failure-text"), failure !== undefined && text);
}

export function connectControls(app: App): void {
  const thenToBoard = (action: () => void) => () => {
    action();
    startOnBoard();
  };
  byId("resume").onclick = thenToBoard(() => app.resume());
  byId("again").onclick = thenToBoard(() => app.playAgain());
  byId("return").onclick = thenToBoard(() => app.returnToFinishedGame());
  byId("restart").onclick = thenToBoard(() => app.restartFailedTasks());
  byId("undo").onclick = () => app.step(-1);
  byId("redo").onclick = () => app.step(1);
  byId("hint").onclick = () => app.hint();
  byId("analyse").onclick = () => app.toggleAnalysis();
  addEventListener("keydown", pressShortcut);
}

function pressShortcut(event: KeyboardEvent): void {
  const { target } = event;
  const isForField = target instanceof Element && target.closest("input, select, dialog");
  if (isForField || event.defaultPrevented || event.altKey || event.repeat) return;
  const buttons: Record<string, string> =
    event.ctrlKey || event.metaKey
      ? { z: event.shiftKey ? "redo" : "undo", y: "redo" }
      : { u: "undo", r: "redo", h: "hint", a: "analyse", arrowleft: "undo", arrowright: "redo" };
  const button = buttons[event.key.toLowerCase()];
  if (event.key === "Escape") hideNotice();
  if (!button) return;
  event.preventDefault();
  byId(button).click();
}
