// On the static site, stands in for the server. One tab runs the worker, and the others reach it
// through that tab, so all of them see one folder and one game.

const SITE = new URL("..", import.meta.url);
// A tab that has not answered in this time has been put to sleep by the browser.
const PATIENCE = 3000;
const STOP_PATIENCE = 1500;

/** @typedef {{request: Asked, resolve: (answer: Answer) => void, isHeard?: boolean}} Waiting */

/** The worker, which answers in the order that it was asked. */
class Python {
  /** @type {Waiting[]} */
  #waiting = [];
  fault = "";

  /** @param {string} store @param {(topic: string) => void} announce */
  constructor(store, announce) {
    this.store = store;
    this.announce = announce;
    this.worker = this.#start();
  }

  #start() {
    const worker = new Worker(new URL("worker.js", SITE), { type: "module", name: this.store });
    worker.onmessage = ({ data }) => {
      this.#waiting.shift()?.resolve(data);
      data.topics?.forEach(this.announce);
    };
    worker.onerror = () => this.end("Python could not be loaded");
    for (const { request } of this.#waiting) worker.postMessage(request);
    return worker;
  }

  /** @type {(request: Asked) => Promise<Answer>} */
  ask(request) {
    if (this.fault) return Promise.resolve({ fault: this.fault });
    if (request.route === "odds/stop") this.#interrupt(this.#waiting[0]);
    this.worker.postMessage(request);
    return new Promise((resolve) => this.#waiting.push({ request, resolve }));
  }

  /** @param {Waiting} [running] Python cannot be interrupted here, so odds that will not stop cost a fresh start. */
  #interrupt(running) {
    if (!running?.request.route.startsWith("odds")) return;
    setTimeout(() => {
      if (this.#waiting[0] !== running) return;
      this.worker.terminate();
      this.#waiting.shift()?.resolve({ stopped: true });
      this.worker = this.#start();
    }, STOP_PATIENCE);
  }

  /** @param {string} fault */
  end(fault) {
    this.fault = fault;
    this.worker.terminate();
    for (const { resolve } of this.#waiting.splice(0)) resolve({ fault });
  }
}

export class Host {
  /** @type {Python | null} */
  #python = null;
  /** @type {Map<number, Waiting>} */
  #asked = new Map();
  #candidacy = new AbortController();

  /** @param {string} store Tabs that give the same one share their files. @param {(topic: string) => void} onEvent */
  constructor(store, onEvent) {
    this.store = store;
    this.onEvent = onEvent;
    this.channel = new BroadcastChannel(store);
    this.channel.onmessage = ({ data }) => this.#hear(data);
    // A page that is not served securely has no locks.
    if (navigator.locks) this.#stand({ signal: this.#candidacy.signal });
    else this.#lead();
  }

  /** @type {(request: Asked) => Promise<Answer>} */
  ask(request) {
    return new Promise((resolve) => this.#send({ request, resolve }));
  }

  /** @param {Waiting} asked */
  #send(asked) {
    if (this.#python) return this.#python.ask(asked.request).then(asked.resolve);
    const id = Math.random();
    this.#asked.set(id, asked);
    this.channel.postMessage({ id, request: asked.request });
    setTimeout(() => {
      if (!this.#asked.has(id) || asked.isHeard || document.hidden) return;
      this.#candidacy.abort();
      this.#stand({ steal: true });
    }, PATIENCE);
  }

  /** @param {{id: number, request?: Asked, reply?: Answer, topic?: string, leads?: true}} message */
  async #hear({ id, request, reply, topic, leads }) {
    if (topic) return this.onEvent(topic);
    if (leads) return this.#askAfresh();
    if (request && this.#python) {
      this.channel.postMessage({ id });
      return this.channel.postMessage({ id, reply: await this.#python.ask(request) });
    }
    const asked = this.#asked.get(id);
    if (!asked) return;
    asked.isHeard = true;
    if (!reply) return;
    this.#asked.delete(id);
    asked.resolve(reply);
  }

  #lead() {
    this.#python = new Python(this.store, (topic) => {
      this.channel.postMessage({ topic });
      this.onEvent(topic);
    });
    this.channel.postMessage({ leads: true });
    this.#askAfresh();
    // The lock is held until it is taken away.
    return new Promise(() => {});
  }

  /** @param {LockOptions} how */
  async #stand(how) {
    await navigator.locks.request(this.store, how, () => this.#lead()).catch(() => {});
    if (how.signal?.aborted) return;
    this.#python?.end("another tab has taken over");
    this.#python = null;
    this.#candidacy = new AbortController();
    this.#stand({ signal: this.#candidacy.signal });
  }

  /** A move in a game that the last tab had begun on may have been made, so it is not made again. */
  #askAfresh() {
    const all = [...this.#asked.values()];
    this.#asked.clear();
    for (const { request, resolve, isHeard } of all) {
      if (isHeard && request.route.startsWith("table/")) resolve({ fault: "the tab that ran the game was closed" });
      else this.#send({ request, resolve });
    }
    ["files", "table"].forEach(this.onEvent);
  }
}
