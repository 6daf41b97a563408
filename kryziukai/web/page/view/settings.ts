/** The card with the choices for the next game. */

import type { App } from "../app";
import type { Mark } from "../engine/protocol";
import type { Opponent } from "../session";
import { misfit } from "../words";
import { startOnBoard } from "./board";
import { byId, element, fill } from "./dom";
import { range } from "./range";
import type { ViewState } from "./state";

const SIDES = range(3, 10);
const USUAL_K = range(1, 10);

const select = (id: string) => byId(id, HTMLSelectElement);

export function drawSettings({ settings }: ViewState): void {
  const { game, you, against } = settings;
  const choices = { width: SIDES, height: SIDES, k: [...new Set([...USUAL_K, game.k])] };
  for (const [id, numbers] of Object.entries(choices)) {
    fill(select(id), ...numbers.map((number) => element("option", {}, String(number))));
  }
  for (const [id, value] of Object.entries({ ...game, you, against })) {
    // Setting the value of an open list would move its highlight.
    if (select(id).value !== String(value)) select(id).value = String(value);
  }
  fill(byId("misfit"), misfit(game));
}

export function connectSettings(app: App): void {
  const number = (id: string) => Number(select(id).value);
  byId("settings").onchange = () =>
    app.configure({
      game: { width: number("width"), height: number("height"), k: number("k") },
      you: select("you").value as Mark,
      against: select("against").value as Opponent,
    });
  byId("new-game").onclick = () => {
    app.newGame();
    startOnBoard();
  };
}
