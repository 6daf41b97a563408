/** Starts the engine, and connects the controls to the controller. */

import { App } from "./app";
import { compileEngine, Service } from "./engine/service";
import { FileOpener } from "./open-file";
import { copyAddress, save } from "./share";
import { drawAnalysis } from "./view/analysis";
import { connectBoard, drawBoard, startOnBoard } from "./view/board";
import { connectControls, drawControls } from "./view/controls";
import { byId } from "./view/dom";
import { guardDoubleClicks } from "./view/double-click";
import { GameList } from "./view/game-list";
import { connectLines } from "./view/line";
import { connectMap } from "./view/map";
import { drawMistake } from "./view/mistake";
import { connectMoves, drawMoves } from "./view/moves";
import { notify } from "./view/notice";
import { drawReview } from "./view/review";
import { connectSettings, drawSettings } from "./view/settings";
import { drawStatus } from "./view/status";
import { causeOf } from "./words";

const VIEWS = [
  drawStatus,
  drawBoard,
  drawControls,
  drawAnalysis,
  drawMistake,
  drawMoves,
  drawReview,
  drawSettings,
];
const CONTROLS = [connectBoard, connectControls, connectLines, connectMoves, connectSettings];

const picker = byId("file", HTMLInputElement);

function connectOpener(opener: FileOpener): void {
  const open = (chosen: FileList | null | undefined) => chosen?.[0] && opener.open(chosen[0]);
  byId("open").onclick = () => picker.click();
  picker.onchange = () => {
    void open(picker.files);
    // Otherwise, choosing the same file again would not count as a change.
    picker.value = "";
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files);
  });
}

async function start(): Promise<void> {
  const module = await compileEngine();
  const rules = await Service.start(module);
  const gameList = new GameList((source) => app.openRecord(source));
  const opener = new FileOpener(module, gameList);
  const app: App = new App(module, rules, (view) => {
    for (const draw of VIEWS) draw(view);
    gameList.draw(view);
  });

  guardDoubleClicks();
  for (const connect of CONTROLS) connect(app);
  connectMap(app, () => rules.ask({ kind: "catalogue" }));
  connectOpener(opener);
  byId("save").onclick = () => save(app.session, rules);
  byId("link").onclick = () => copyAddress(app.session);
  addEventListener("popstate", () => app.followAddress());

  byId("main").hidden = false;
  app.followAddress();
  opener.restore(() => picker.click(), app.session.transcript.record?.source !== undefined);
  startOnBoard();
}

start().catch((error) => {
  const needs = "It needs the whole file, and an up-to-date browser";
  notify(`The engine did not start: ${causeOf(error)}. ${needs}.`);
});
