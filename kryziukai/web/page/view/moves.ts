/** The players, and the list of moves with the review's marks. */

import type { App } from "../app";
import type { Cell, Mark } from "../engine/protocol";
import { jointName, playersOf, type Session, withoutRepeats } from "../session";
import { HUMAN, markAfter } from "../transcript";
import { connectArrows, listNeighbour } from "./arrows";
import { revealBoard } from "./board";
import { byId, dataOf, element, fill, scrollToItem } from "./dom";
import type { ViewState } from "./state";
import { stone } from "./stone";

const list = byId("moves");
/** The move that the list was last scrolled to. */
let scrolledTo = 0;

export function drawMoves(view: ViewState): void {
  const { session } = view;
  const current = view.mistake?.move ?? session.at;
  fill(byId("players"), player(session, "x"), player(session, "o"));
  fill(list, ...session.transcript.moves.map((cell, i) => moveItem(view, i + 1, cell, current)));
  if (current !== scrolledTo) scrollToItem(list, list.children.item(current - 1));
  scrolledTo = current;
}

function player(session: Session, mark: Mark): Element {
  const person = session.against === "person" ? `player ${mark}` : "you";
  const shown = (name: string) => (name === HUMAN && !session.transcript.record ? person : name);
  const name = jointName(withoutRepeats(playersOf(session, mark)).map(shown));
  return element("p", { title: `${mark}: ${name}` }, stone(mark), element("bdi", {}, name));
}

function moveItem(view: ViewState, number: number, cell: Cell, current: number): Element {
  const mistake = view.review.answer?.mistakes.find(({ move }) => move === number);
  const isOpening = number <= view.session.transcript.opening;
  const flag = mistake ? (mistake.proved ? "mistake" : "doubtful") : isOpening && "opening";
  const remark = mistake ? `${flag}: ${mistake.text}` : flag;
  const label = [`Move ${number}`, `${markAfter(number - 1)} ${cell}`, remark];
  const attributes = {
    type: "button",
    "data-move": number,
    "aria-current": String(number === current),
    "aria-label": label.filter(Boolean).join(", "),
    tabindex: number === Math.max(current, 1) ? 0 : -1,
  };
  const button = element(
    "button",
    attributes,
    element("small", {}, String(number)),
    cell,
    flag && element("span", { class: `flag ${flag}-flag` }, flag),
  );
  return element("li", {}, button);
}

export function connectMoves(app: App): void {
  list.addEventListener("click", ({ target }) => {
    const number = dataOf(target, "move");
    if (!number) return;
    app.showMove(Number(number));
    if (app.view.mistake) revealBoard();
  });
  connectArrows(list, listNeighbour(2), (button) => app.showMove(Number(button.dataset.move)));
}
