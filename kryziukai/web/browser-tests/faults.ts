/** Ways to make the browser or a worker misbehave. Each must be set up before the page opens. */

import type { Page } from "@playwright/test";
import type { Kind, Reply } from "../page/engine/protocol";

/** What a worker does with a request, in place of answering it. */
type Behaviour<K extends Kind> = Reply<K> | "crash" | "hold";

declare const testHooks: { release(): void };

/** Changes how workers treat requests of one kind, until the returned function is called. */
export async function overrideWorkers<K extends Kind>(
  page: Page,
  kind: K,
  behaviour: Behaviour<K>,
): Promise<() => Promise<void>> {
  const install = (json: string) => {
    const { kind, behaviour } = JSON.parse(json);
    const post = Worker.prototype.postMessage;
    const held: (() => void)[] = [];
    Worker.prototype.postMessage = function (this: Worker, message) {
      const send = () => post.call(this, message);
      const emit = (event: Event) => setTimeout(() => this.dispatchEvent(event));
      if (message.kind !== kind) send();
      else if (behaviour === "hold") held.push(send);
      else if (behaviour === "crash") emit(new ErrorEvent("error", { message: "out of memory" }));
      else emit(new MessageEvent("message", { data: behaviour }));
    };
    const release = () => {
      Worker.prototype.postMessage = post;
      for (const send of held) send();
    };
    Object.assign(window, { testHooks: { release } });
  };
  await page.addInitScript(install, JSON.stringify({ kind, behaviour }));
  return () => page.evaluate(() => testHooks.release());
}

/** Refuses every change of the history as Safari or Chromium does, until the function is called. */
export async function refuseHistory(
  page: Page,
  manner: "throws" | "ignores",
): Promise<() => Promise<void>> {
  await page.addInitScript((manner) => {
    const { pushState, replaceState } = history;
    history.pushState = history.replaceState = () => {
      if (manner === "throws") throw new DOMException("too many changes", "SecurityError");
    };
    const release = () => Object.assign(history, { pushState, replaceState });
    Object.assign(window, { testHooks: { release } });
  }, manner);
  return () => page.evaluate(() => void testHooks.release());
}

/** Makes the Rust side seem to say of every game that the book has no chapter for it. */
export async function withdrawGuarantees(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const { parse } = JSON;
    JSON.parse = (text) => parse(text, (key, value) => (key === "guaranteed" ? false : value));
  });
}
