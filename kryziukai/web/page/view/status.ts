/** The name of the game, what is known of it, and whose move it is. */

import type { Computer, Mark, Result } from "../engine/protocol";
import { playersOf, type Session } from "../session";
import { HUMAN, isForfeited, markAfter } from "../transcript";
import { counted, gameName, misfit, otherMark, VALUE_WORDS } from "../words";
import { byId, classes, element, fill } from "./dom";
import type { ViewState } from "./state";
import { stone } from "./stone";

const COMPUTER_NAMES = { engine: "The engine", medium: "Medium", easy: "Easy" };

type Words = [headline: string, detail: string];

export function drawStatus(view: ViewState): void {
  const { position, result } = view;
  const { value, guaranteed } = position.known;
  fill(byId("game-name"), gameName(position.game));
  const known = byId("known");
  known.className = `known ${value}`;
  fill(
    known,
    value !== "unknown" && "With best play: ",
    element("b", {}, VALUE_WORDS[value]),
    value !== "unknown" && !guaranteed && "; the engine may miss it",
  );

  const [headline, detail] = result ? resultWords(view, result) : turnWords(view);
  const mark = result ?? position.to_move;
  fill(
    byId("status"),
    element("span", { class: "badge" }, mark !== "draw" && stone(mark)),
    element("strong", { class: classes({ busy: view.mover && view.move.isBusy }) }, headline),
    element("p", { class: classes({ busy: view.hint?.isBusy }) }, detail),
  );
}

function resultWords({ session, position }: ViewState, result: Result): Words {
  if (result === "draw") {
    return [
      "The game is drawn",
      position.is_full ? "The board is full." : "Every line is blocked.",
    ];
  }
  const foul = session.transcript.record?.forfeit;
  const detail = isForfeited(session.transcript)
    ? `${position.to_move} forfeited${foul ? `: it ${foul}` : ""}.`
    : `${position.game.k} in a row, after ${counted(position.moves.length, "move")}.`;
  return [victory(session, result), detail];
}

/** The winner is named only if the person made all the moves of one side, and a computer the rest. */
function victory(session: Session, mark: Mark): string {
  const [winner = "", loser = ""] = [mark, otherMark(mark)].map((it) =>
    playersOf(session, it).join(),
  );
  if (!session.transcript.record) {
    if (winner === HUMAN && isComputer(loser)) return "You have won";
    if (loser === HUMAN && isComputer(winner)) return `${COMPUTER_NAMES[winner]} has won`;
  }
  return `${mark} has won`;
}

function isComputer(name: string): name is Computer {
  return Object.hasOwn(COMPUTER_NAMES, name);
}

function turnWords({ session, position, mover, move, hint, mistake }: ViewState): Words {
  const { moves, to_move } = position;
  const isYours = to_move === session.you && session.against !== "person";
  const isLive = !session.analyse && !session.transcript.record;
  const headline = isYours && isLive ? "Your move" : `${to_move} to move`;
  const latest = moves.length > 0 ? `${markAfter(moves.length - 1)} played ${moves.at(-1)}.` : "";
  const warning = misfit(position.game);
  if (mover) {
    return [
      `${COMPUTER_NAMES[mover]} ${move.isBusy ? "is thinking" : "could not move"}`,
      warning ?? latest,
    ];
  }
  if (hint?.answer) return [headline, `Hint: the engine would play ${hint.answer.cell}.`];
  if (hint?.isBusy) return [headline, "Looking for a hint"];
  if (mistake) return [`Before move ${mistake.move}`, "Choose a cell to try again."];
  if (warning) return [headline, warning];
  if (session.analyse) return [headline, `${latest} You move both sides.`];
  return [headline, latest || `Make ${position.game.k} in a row, in any direction.`];
}
