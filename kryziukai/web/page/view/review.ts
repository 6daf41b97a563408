/** What the review of a finished game comes to, in words. The move list marks each mistake. */

import type { Mark, Review } from "../engine/protocol";
import { isForfeited } from "../transcript";
import { counted, otherMark } from "../words";
import { byId, element, fill, showProgress } from "./dom";
import type { ViewState } from "./state";

export function drawReview(view: ViewState): void {
  showProgress(byId("review-progress"), summary(view), view.review.isBusy);
  fill(byId("remarks"), ...remarks(view).map((remark) => element("p", {}, remark)));
}

/** Only a proved mistake is called one. An estimated mistake is a doubtful move. */
function summary({ session, finalResult, review }: ViewState): string {
  if (!finalResult) return "";
  if (review.failure !== undefined) return "The review stopped";
  const mistakes = review.answer?.mistakes ?? [];
  const proved = mistakes.filter((mistake) => mistake.proved).length;
  const doubtful = mistakes.length - proved;
  const counts = [
    proved > 0 && counted(proved, "mistake"),
    doubtful > 0 && counted(doubtful, "doubtful move"),
  ];
  const found = counts.filter(Boolean).join(", ");
  if (review.isBusy) return found ? `${found} so far` : "Reviewing";
  if (found) return found;
  if (!review.answer?.proved) return "No mistakes found";
  return isForfeited(session.transcript) ? "No mistakes before the forfeit" : "No mistakes: proved";
}

function remarks(view: ViewState): string[] {
  const { opening, record } = view.session.transcript;
  const { answer, isBusy } = view.review;
  const loser = answer && loserAtStart(view, answer);
  const hasLost = loser && view.finalResult === otherMark(loser);
  const start = opening > 0 ? "after the opening" : "from the start";
  return [
    !view.finalResult && "Mistakes are marked when the game ends.",
    hasLost && `The game was lost for ${loser} ${start}: with best play ${otherMark(loser)} wins.`,
    answer?.mistakes[0] && "Choose a marked move to see what was better.",
    answer && !isBusy && !answer.proved && "Not every position is proved: mistakes may be missing.",
    opening > 0 && `The referee made ${counted(opening, "opening move")}.`,
    ...(record?.notes ?? []),
  ].filter((remark) => typeof remark === "string");
}

/**
 * The side that was proved lost before either player had moved, if there is one.
 *
 * Only a mistake changes the value of a game. So once every position is proved, the value at the
 * start is the value before the first mistake, or the result if there was no mistake.
 */
function loserAtStart(
  { session, position, finalResult }: ViewState,
  review: Review,
): Mark | undefined {
  const { transcript } = session;
  if (transcript.opening === 0 && position.known.value === "win") return "o";
  if (!review.proved) return undefined;
  const [first] = review.mistakes;
  if (first) return first.from === "win" ? otherMark(first.side) : undefined;
  const isWon = finalResult !== null && finalResult !== "draw" && !isForfeited(transcript);
  return isWon ? otherMark(finalResult) : undefined;
}
