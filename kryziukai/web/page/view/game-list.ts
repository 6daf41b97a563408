/** The card with the games of the open file, and the bar that steps through them. */

import type { Game, GameRecord, Result } from "../engine/protocol";
import type { Source } from "../transcript";
import { counted, gameName, numeral } from "../words";
import { connectArrows, listNeighbour } from "./arrows";
import { revealBoard } from "./board";
import { byId, dataOf, element, fill, scrollToItem, setEnabled } from "./dom";
import { notify } from "./notice";
import type { ViewState } from "./state";

/** The list shows one page of games at a time, because a file can have 100,000. */
const PAGE_SIZE = 50;

/** What the list says of one game. */
interface Summary extends Source {
  game: Game;
  x: string;
  o: string;
  result: Result;
  isForfeit: boolean;
}

export class GameList {
  readonly #list = byId("games");
  readonly #number = byId("game-number", HTMLInputElement);
  readonly #filter = byId("player-filter", HTMLSelectElement);

  #games: Summary[] = [];
  #players: string[] = [];
  /** The games that pass the filter. */
  #matches: Summary[] = [];
  /** The page on show, from 0. */
  #page = 0;
  /** Where the game on the board comes from. It may be an earlier file. */
  #source: Source | undefined;
  /** The number of the game that was last on the board. Previous and Next count from it. */
  #lastNumber = 0;

  constructor(private readonly openGame: (source: Source) => void) {
    byId("previous-game").onclick = () => this.#choose(this.#previous);
    byId("next-game").onclick = () => this.#choose(this.#next);
    byId("earlier-games").onclick = () => this.#turnTo(this.#page - 1);
    byId("later-games").onclick = () => this.#turnTo(this.#page + 1);
    this.#number.onchange = () => this.#goToNumber();
    this.#filter.onchange = () => this.#applyFilter();
    this.#list.onclick = ({ target }) => {
      const game = this.#games[Number(dataOf(target, "number")) - 1];
      this.#choose(game);
      if (game) revealBoard();
    };
    connectArrows(this.#list, listNeighbour(1));
  }

  /** Lists a file's games, and leaves the board alone. */
  fill(name: string, lines: readonly string[]): void {
    this.#games = lines.map(summary);
    this.#players = [...new Set(this.#games.flatMap(({ x, o }) => [x, o]))];
    this.#players.sort(new Intl.Collator("en", { numeric: true }).compare);
    const options = this.#players.map((player, value) => element("option", { value }, player));
    this.#filter.replaceChildren(element("option", { value: "" }, "Anyone"), ...options);
    this.#lastNumber = this.#current?.number ?? 0;

    for (const id of ["finder", "file-card"]) byId(id).hidden = lines.length < 2;
    fill(byId("file-name"), name);
    fill(byId("game-total"), `of ${numeral(lines.length)}`);
    this.#number.max = String(lines.length);
    this.#applyFilter();
  }

  /** Also opens the first game, unless this file was lost in a reload and the board shows one. */
  open(name: string, lines: readonly string[]): void {
    const hadFile = this.#games.length > 0;
    this.fill(name, lines);
    if (hadFile || !this.#current) this.#choose(this.#games[0]);
  }

  /** Follows the board, however its game got there. */
  draw({ session }: ViewState): void {
    const source = session.transcript.record?.source;
    if (source === this.#source) return;
    this.#source = source;
    const current = this.#current;
    if (current) {
      this.#lastNumber = current.number;
      if (!this.#matches.includes(current)) this.#filter.value = "";
      this.#applyFilter();
    } else {
      this.#drawPage();
    }
  }

  /** The game on the board, if it is one of this file's. */
  get #current(): Summary | undefined {
    const game = this.#source && this.#games[this.#source.number - 1];
    return game?.line === this.#source?.line ? game : undefined;
  }

  get #previous(): Summary | undefined {
    return this.#matches.findLast(({ number }) => number < this.#lastNumber);
  }

  get #next(): Summary | undefined {
    return this.#matches.find(({ number }) => number > this.#lastNumber);
  }

  #choose(game: Summary | undefined): void {
    if (game) this.openGame({ number: game.number, line: game.line });
  }

  #goToNumber(): void {
    const typed = this.#number.value;
    const game = this.#games[Number(typed) - 1];
    if (game) this.#choose(game);
    else if (typed) notify(`The file has games 1 to ${this.#games.length}, and no game ${typed}.`);
    this.#drawPage();
  }

  #applyFilter(): void {
    const player = this.#filter.value ? this.#players[Number(this.#filter.value)] : undefined;
    const isMatch = ({ x, o }: Summary) => player === undefined || player === x || player === o;
    this.#matches = this.#games.filter(isMatch);
    const place = this.#current ? this.#matches.indexOf(this.#current) : -1;
    this.#turnTo(Math.floor(Math.max(place, 0) / PAGE_SIZE));
  }

  #turnTo(page: number): void {
    if (page < 0 || page * PAGE_SIZE >= this.#matches.length) return;
    if (page !== this.#page) this.#list.scrollTop = 0;
    this.#page = page;
    this.#drawPage();
    scrollToItem(this.#list, this.#list.querySelector('li:has([aria-current="true"])'));
  }

  #drawPage(): void {
    const [current, total] = [this.#current, this.#matches.length];
    const start = this.#page * PAGE_SIZE;
    const shown = this.#matches.slice(start, start + PAGE_SIZE);
    const tabStop = current && shown.includes(current) ? current : shown[0];
    fill(this.#list, ...shown.map((game) => item(game, game === current, game === tabStop)));

    const end = start + shown.length;
    const range = total > PAGE_SIZE ? `${numeral(start + 1)}–${numeral(end)} of ` : "";
    fill(byId("games-shown"), range + counted(total, "game"));
    this.#number.value = String(current?.number ?? "");
    setEnabled(byId("previous-game"), this.#previous !== undefined);
    setEnabled(byId("next-game"), this.#next !== undefined);
    setEnabled(byId("earlier-games"), start > 0);
    setEnabled(byId("later-games"), end < total);
    for (const id of ["earlier-games", "later-games"]) byId(id).hidden = total <= PAGE_SIZE;
  }
}

function summary(line: string, index: number): Summary {
  const { width, height, k, x, o, result, forfeit }: GameRecord = JSON.parse(line);
  const game = { width, height, k };
  return { number: index + 1, line, game, x, o, result, isForfeit: forfeit !== null };
}

function item(summary: Summary, isCurrent: boolean, isTabStop: boolean): Element {
  const { number, game, x, o, result, isForfeit } = summary;
  const ending = result === "draw" ? "drawn" : `${result} won${isForfeit ? " by forfeit" : ""}`;
  const attributes = {
    type: "button",
    "data-number": number,
    "aria-current": String(isCurrent),
    "aria-label": `Game ${number}: ${x} – ${o}, ${gameName(game)}, ${ending}`,
    tabindex: isTabStop ? 0 : -1,
  };
  const button = element(
    "button",
    attributes,
    element("small", {}, String(number)),
    element("span", { class: "names" }, element("bdi", {}, x), "–", element("bdi", {}, o)),
    element("span", { class: "facts" }, `${gameName(game)} · ${ending}`),
  );
  return element("li", {}, button);
}
