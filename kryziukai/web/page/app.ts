/** The controller. It holds the state, tells the workers what is wanted, and redraws. */

import { fromAddress } from "./address/read";
import { warningFor } from "./address/warning";
import { type Cell, type Kind, notation, type Position } from "./engine/protocol";
import type { Service } from "./engine/service";
import { BackgroundTask } from "./engine/task";
import { type Bookmark, bookmark, type Entry, HistoryWriter } from "./history";
import {
  computerToMove,
  DEFAULT_SETTINGS,
  losesAnything,
  movesOnBoard,
  newSession,
  played,
  retried,
  type Session,
  type Settings,
  stepped,
  withoutUndoneMoves,
} from "./session";
import { fromRecord, HUMAN, isForfeited, type Source } from "./transcript";
import { hideNotice, notify } from "./view/notice";
import type { ViewState } from "./view/state";

export class App {
  session = newSession(DEFAULT_SETTINGS, false);
  settings = DEFAULT_SETTINGS;
  view!: ViewState;

  /** The finished game that was left last, to try something else. */
  #finishedGame: Bookmark | undefined;
  /** Whether the latest move was made in an analysis, so that it is only a line being explored. */
  #isVariation = false;
  /** A damaged address stays in the history, and the computer waits until the person has acted. */
  #isAddressDamaged = false;
  /** The number of the move whose mistake is being explained. */
  #explainedMove: number | undefined;
  #preview: readonly Cell[] = [];
  #wantsHint = false;
  #seed = 0;

  readonly #history = new HistoryWriter();
  readonly #player: BackgroundTask<"move">;
  readonly #analyst: BackgroundTask<"analyse">;
  readonly #reviewer: BackgroundTask<"review">;

  constructor(
    module: WebAssembly.Module,
    private readonly rules: Service,
    private readonly draw: (view: ViewState) => void,
  ) {
    const task = <K extends Kind>(onChange: () => void) => new BackgroundTask<K>(module, onChange);
    this.#player = task(() => this.#takeComputersMove());
    this.#analyst = task(() => this.#update());
    this.#reviewer = task(() => this.#update());
  }

  /** Shows the game in the address: on opening, after Back or Forward, and for a pasted link. */
  followAddress(): void {
    const isOpening = this.view === undefined;
    const entry: Entry | null = history.state;
    const address = fromAddress(location.hash, this.rules, entry?.source);
    const { session, faults, hasBoard } = address;
    const warning = warningFor(address);
    this.#history.cancel();
    if (faults.length > 0 && !hasBoard && !isOpening) {
      notify(`${warning} The board stays as it was.`);
      this.#go(this.session, false);
      return;
    }
    if (warning === undefined) hideNotice();
    else notify(`${warning} ${hasBoard ? "The rest is kept." : "This is the default board."}`);

    const { you, against, transcript } = session;
    if (isOpening || !entry) this.settings = { game: transcript.game, you, against };
    this.#finishedGame = entry?.finishedGame;
    this.#isVariation = false;
    this.#isAddressDamaged = faults.length > 0;
    this.#show(session);
  }

  /** Changes the choices for the next game, and nothing else. */
  configure(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    this.#update();
  }

  newGame(): void {
    this.#begin(newSession(this.settings, false));
  }

  /** A new game with the board and the sides of the present one. */
  playAgain(): void {
    const { transcript, you, against } = this.session;
    this.#begin(newSession({ game: transcript.game, you, against }, false));
  }

  openRecord(source: Source): void {
    const transcript = fromRecord(source);
    const session = newSession(this.settings, this.session.analyse);
    this.#begin({ ...session, transcript, at: transcript.moves.length });
  }

  returnToFinishedGame(): void {
    if (!this.#finishedGame) return;
    const { address, source } = this.#finishedGame;
    const { session } = fromAddress(address, this.rules, source);
    this.#begin({ ...session, at: session.transcript.moves.length });
  }

  /** The person's move on the board. While a mistake is explained, it starts a second try. */
  play(cell: Cell): void {
    const { position, result, mover, mistake } = this.view;
    if (result || mover || position.moves.includes(cell)) return;
    this.#continue(played(mistake ? retried(this.session) : this.session, cell, HUMAN));
  }

  /** Plays out a line under analysis. */
  explore(line: readonly Cell[]): void {
    const start = { ...this.session, analyse: true };
    this.#continue(line.reduce<Session>((session, cell) => played(session, cell, HUMAN), start));
  }

  step(direction: -1 | 1): void {
    const next = stepped(this.session, direction);
    if (next) this.#continue(next);
  }

  /** Shows the position after a move, or the one before it if the move was a mistake. */
  showMove(number: number): void {
    const isMistake = this.#reviewer.answer?.mistakes.some(({ move }) => move === number);
    this.#continue({ ...this.session, at: isMistake ? number - 1 : number });
    this.#explainedMove = isMistake ? number : undefined;
    this.#update();
  }

  retry(): void {
    this.#continue(retried(this.session));
  }

  /** Lets the computer move, at a turn of its own where it was waiting. */
  resume(): void {
    this.#continue(withoutUndoneMoves(this.session));
  }

  hint(): void {
    if (this.view.result || this.view.mover) return;
    this.#wantsHint = true;
    this.#player.restartIfFailed();
    this.#update();
  }

  toggleAnalysis(): void {
    this.#continue({ ...this.session, analyse: !this.session.analyse });
  }

  preview(line: readonly Cell[]): void {
    if (line.join() === this.#preview.join()) return;
    this.#preview = line;
    this.#update();
  }

  restartFailedTasks(): void {
    for (const task of [this.#player, this.#analyst, this.#reviewer]) task.restartIfFailed();
    this.#update();
  }

  /** Goes to another game. The browser's Back button returns to the present one. */
  #begin(next: Session): void {
    const { moves, record } = this.session.transcript;
    hideNotice();
    this.#finishedGame = undefined;
    this.#isVariation = false;
    this.#go(next, moves.length > 0 || record !== undefined);
  }

  /** Goes on with the present game. If that drops moves, the Back button brings them back. */
  #continue(next: Session): void {
    const isLoss = losesAnything(this.session.transcript, next.transcript);
    const isSideline = this.#isVariation && this.#finishedGame !== undefined;
    if (isLoss && this.view.finalResult && !isSideline) this.#finishedGame = bookmark(this.session);
    if (next.transcript !== this.session.transcript) this.#isVariation = next.analyse;
    this.#go(next, isLoss);
  }

  /** Draws first, so that the game goes on whatever the browser does with its history. */
  #go(next: Session, addsEntry: boolean): void {
    const isNewEntry = addsEntry || this.#isAddressDamaged;
    this.#isAddressDamaged = false;
    this.#show(next);
    this.#history.write({ ...bookmark(next), finishedGame: this.#finishedGame }, isNewEntry);
  }

  #show(session: Session): void {
    const [before, after] = [this.session.transcript, session.transcript];
    if (after !== before) this.#seed = Math.floor(Math.random() * 2 ** 32);
    this.session = session;
    this.#explainedMove = undefined;
    this.#preview = [];
    this.#wantsHint = false;
    this.#update();
    // Ending the worker would also end the proof that guarantees the engine's play in this game.
    const isSameGame = JSON.stringify(after.game) === JSON.stringify(before.game);
    if (!isSameGame || !this.view.position.known.guaranteed) this.#player.interrupt();
  }

  #takeComputersMove(): void {
    const [cell, { mover }] = [this.#player.answer?.cell, this.view];
    if (cell && mover) this.#continue(played(this.session, cell, mover));
    else this.#update();
  }

  #update(): void {
    const { session } = this;
    const { game, moves, opening } = session.transcript;
    const position = this.#position(movesOnBoard(session));
    const { result } = position;
    const finalResult = this.#position(moves).result;
    const mover = result || this.#isAddressDamaged ? undefined : computerToMove(session);

    const here = notation(game, position.moves);
    const player = mover ?? (this.#wantsHint ? "engine" : undefined);
    this.#player.want(player && { kind: "move", ...here, player, seed: this.#seed });
    this.#analyst.want(session.analyse && !result ? { kind: "analyse", ...here } : undefined);
    const wholeGame = { ...notation(game, moves), opening };
    this.#reviewer.want(finalResult ? { kind: "review", ...wholeGame } : undefined);

    this.view = {
      session,
      settings: this.settings,
      position,
      result,
      finalResult,
      mover,
      move: this.#player,
      hint: this.#wantsHint ? this.#player : undefined,
      analysis: this.#analyst,
      review: this.#reviewer,
      mistake: this.#reviewer.answer?.mistakes.find(({ move }) => move === this.#explainedMove),
      preview: this.#preview,
      canReturn: this.#finishedGame !== undefined,
    };
    this.draw(this.view);
  }

  /** The position after the first moves of the game. A forfeit counts only after the last one. */
  #position(moves: readonly Cell[]): Position {
    const { transcript } = this.session;
    const forfeited = isForfeited(transcript) && moves.length === transcript.moves.length;
    return this.rules.ask({ kind: "position", ...notation(transcript.game, moves), forfeited });
  }
}
