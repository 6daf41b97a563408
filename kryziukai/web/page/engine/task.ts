import type { Answer, Kind, Reply, Request } from "./protocol";

/** The text of `worker.ts`, bundled. The build puts it here. */
declare const WORKER_SCRIPT: string;

const workerAddress = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

/** How far a worker has got with the wanted request. */
export interface Progress<T> {
  /** The latest answer. */
  readonly answer: T | undefined;
  /** Whether more is to come. */
  readonly isBusy: boolean;
  /** Why the worker stopped, if it failed. */
  readonly failure: string | undefined;
}

/**
 * Runs one request in a web worker: the request that is wanted now.
 *
 * At most one message is in flight, and its reply is dropped unless that same request is still
 * wanted. So `answer` never belongs to an earlier position, and no backlog can form.
 */
export class BackgroundTask<K extends Kind> implements Progress<Answer<K>> {
  answer: Answer<K> | undefined;
  isBusy = false;
  failure: string | undefined;

  #worker: Worker | undefined;
  #wanted: Request<K> | undefined;
  #inFlight: Request<K> | undefined;

  /** `onChange` is called after each answer and each failure. */
  constructor(
    private readonly module: WebAssembly.Module,
    private readonly onChange: () => void,
  ) {}

  /** Turns to this request, or to none. Wanting the same one again changes nothing. */
  want(request: Request<K> | undefined): void {
    if (JSON.stringify(request) !== JSON.stringify(this.#wanted)) this.#start(request);
  }

  restartIfFailed(): void {
    if (this.failure !== undefined) this.#start(this.#wanted);
  }

  /** Ends unwanted work at once, not at its next reply. The worker's memory is lost. */
  interrupt(): void {
    if (!this.#inFlight || this.#inFlight === this.#wanted) return;
    this.#terminate();
    this.#send(this.#wanted);
  }

  #start(request: Request<K> | undefined): void {
    this.#wanted = request;
    this.answer = this.failure = undefined;
    this.isBusy = request !== undefined;
    if (!this.#inFlight) this.#send(request);
  }

  #send(message: Request<K | "more"> | undefined): void {
    if (!message) return;
    this.#inFlight = this.#wanted;
    try {
      this.#worker ??= this.#spawn();
      this.#worker.postMessage(message);
    } catch (error) {
      // The caller may be in the middle of an update, so it hears of the failure afterwards.
      queueMicrotask(() => this.#receive({ error: String(error) }));
    }
  }

  #receive(reply: Reply<K>): void {
    const isStale = this.#inFlight !== this.#wanted;
    this.#inFlight = undefined;
    if ("error" in reply) this.#terminate();
    if (isStale) {
      this.#send(this.#wanted);
      return;
    }
    if ("error" in reply) this.failure = reply.error;
    else this.answer = reply.answer;
    this.isBusy = "done" in reply && !reply.done;
    if (this.isBusy) this.#send({ kind: "more" });
    this.onChange();
  }

  #spawn(): Worker {
    const worker = new Worker(workerAddress);
    const pass = (reply: Reply<K>) => worker === this.#worker && this.#receive(reply);
    worker.onmessage = ({ data }) => pass(data);
    worker.onerror = ({ message }) => pass({ error: message || "its worker did not start" });
    worker.postMessage(this.module);
    return worker;
  }

  #terminate(): void {
    this.#worker?.terminate();
    this.#worker = this.#inFlight = undefined;
  }
}
