/** The 204 games: a table of widths and heights for each K. */

import type { App } from "../app";
import type { Game, Listing } from "../engine/protocol";
import { gameName, VALUE_WORDS } from "../words";
import { connectArrows, listNeighbour, type Neighbour } from "./arrows";
import { startOnBoard } from "./board";
import { byId, classes, dataOf, element, fill } from "./dom";

const SIGNS = { win: "x", draw: "=", unknown: "?" };

export function connectMap(app: App, catalogue: () => Listing[]): void {
  const dialog = byId("map", HTMLDialogElement);
  const tables = byId("map-tables");
  let listings: Listing[] = [];
  byId("show-map").onclick = () => {
    listings = catalogue();
    drawMap(listings, app.view.position.game);
    dialog.showModal();
    const start =
      tables.querySelector<HTMLElement>('[aria-current="true"]') ?? tables.querySelector("button");
    start?.setAttribute("tabindex", "0");
    start?.focus();
  };
  byId("close-map").onclick = () => dialog.close();
  dialog.onclick = ({ target }) => {
    const chosen = listings.find(({ game }) => gameName(game) === dataOf(target, "game"));
    if (!chosen) return;
    dialog.close();
    app.configure({ game: chosen.game });
    app.newGame();
    startOnBoard();
  };
  connectArrows(tables, tileNeighbour);
}

/** Up and Down keep to one width, and go on into the next table. The other keys go in reading order. */
const tileNeighbour: Neighbour = (key, from, tiles) => {
  const isVertical = key === "ArrowUp" || key === "ArrowDown";
  const column = tiles.filter((tile) => tile.dataset.width === from.dataset.width);
  return listNeighbour(1)(key, from, isVertical ? column : tiles);
};

function drawMap(listings: Listing[], current: Game): void {
  const legend = (["win", "draw", "unknown"] as const).map((value) => {
    const count = listings.filter(({ known }) => known.value === value).length;
    const sign = element("span", { class: `tile ${value}` }, SIGNS[value]);
    return element("li", {}, sign, `${VALUE_WORDS[value]}: ${count}`);
  });
  fill(byId("map-legend"), ...legend);

  const withK = (k: number) => listings.filter(({ game }) => game.k === k);
  fill(byId("map-tables"), ...distinct(listings, "k").map((k) => table(k, withK(k), current)));

  const unsure = listings.filter(({ known }) => known.value !== "unknown" && !known.guaranteed);
  const names = unsure.map(({ game }) => gameName(game)).join("; ");
  const exception = names && `, except these, whose proofs are not in its book: ${names}`;
  fill(byId("map-guarantee"), `The engine plays every solved game perfectly${exception}.`);
}

function distinct(listings: Listing[], key: keyof Game): number[] {
  return [...new Set(listings.map(({ game }) => game[key]))].sort((a, b) => a - b);
}

function table(k: number, listings: Listing[], current: Game): Element {
  const widths = distinct(listings, "width");
  const row = (height: number) => {
    const at = (width: number) =>
      listings.find(({ game }) => game.width === width && game.height === height);
    const cells = widths.map(at).map((it) => element("td", {}, it && tile(it, current)));
    return element("tr", {}, element("th", { scope: "row" }, String(height)), ...cells);
  };
  const heads = widths.map((width) => element("th", { scope: "col" }, String(width)));
  return element(
    "table",
    {},
    element("caption", {}, `${k} in a row`),
    element("tr", {}, element("td", {}), ...heads),
    ...distinct(listings, "height").map(row),
  );
}

function tile({ game, known }: Listing, current: Game): Element {
  const turned = { ...current, width: current.height, height: current.width };
  const label = `${gameName(game)}: ${VALUE_WORDS[known.value]}`;
  const attributes = {
    type: "button",
    class: classes({ tile: true, [known.value]: true }),
    "data-game": gameName(game),
    "data-width": game.width,
    tabindex: -1,
    "aria-label": label,
    "aria-current": String([current, turned].map(gameName).includes(gameName(game))),
    title: label,
  };
  return element("button", attributes, SIGNS[known.value]);
}
