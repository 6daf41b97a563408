/** The card that explains one mistake. */

import { cellAt } from "../engine/protocol";
import { capitalised } from "../words";
import { byId, element, fill } from "./dom";
import { lineButtons, moveButton } from "./line";
import type { ViewState } from "./state";

export function drawMistake({ mistake, review }: ViewState): void {
  const card = byId("mistake");
  card.hidden = !mistake;
  if (!mistake) return;
  const { move, side, proved } = mistake;
  const cell = cellAt(mistake.cell);
  const better = mistake.better
    .map(cellAt)
    .map((other) => moveButton(side, other, { "data-retry": other }));
  const refutation = lineButtons(move - 1, [cell, ...mistake.refutation.map(cellAt)]).slice(1);
  const row = (label: string, buttons: Element[]) =>
    element(
      "div",
      { class: "line", role: "group", "aria-label": label },
      element("span", {}, label),
      ...buttons,
      buttons.length === 0 && element("span", {}, review.isBusy ? "looking…" : "none to show"),
    );
  fill(
    card,
    element(
      "header",
      {},
      element("h2", {}, `${proved ? "Mistake" : "Doubtful move"} at ${cell}`),
      element("p", { class: "progress" }, proved ? "proved" : "an estimate, not a proof"),
    ),
    element("p", { class: "verdict" }, `${capitalised(mistake.text)}.`),
    row("Better", better),
    row("Refutation", refutation),
    element(
      "button",
      { type: "button", class: "primary", "data-retry": "" },
      "Try again from here",
    ),
  );
}
