// On the static site, stands in for the server. One tab runs the workers, and the others reach them
// through that tab, so all of them see one folder and one game.

import { Workers } from "./python.js";

// A tab that has not answered in this time has been put to sleep by the browser.
const PATIENCE = 3000;
const TAKEN_OVER = "another tab has taken over";

/** @typedef {{request: Asked, resolve: (answer: Answer) => void, isHeard?: boolean}} Waiting */

export class Host {
  /** @type {Workers | null} */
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
    /** @type {(answer: Answer) => void} */
    const settle = (answer) =>
      answer.fault === TAKEN_OVER ? this.#again({ ...asked, isHeard: true }) : asked.resolve(answer);
    if (this.#python) return void this.#python.ask(asked.request).then(settle);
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
      const answer = await this.#python.ask(request);
      return answer.fault === TAKEN_OVER || this.channel.postMessage({ id, reply: answer });
    }
    const asked = this.#asked.get(id);
    if (!asked) return;
    asked.isHeard = true;
    if (!reply) return;
    this.#asked.delete(id);
    asked.resolve(reply);
  }

  #lead() {
    this.#python = new Workers(this.store, (topic) => {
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
    this.#python?.end(TAKEN_OVER);
    this.#python = null;
    this.#candidacy = new AbortController();
    this.#stand({ signal: this.#candidacy.signal });
  }

  #askAfresh() {
    const all = [...this.#asked.values()];
    this.#asked.clear();
    for (const each of all) this.#again(each);
    ["files", "table"].forEach(this.onEvent);
  }

  /** @param {Waiting} asked A move in a game that the last tab had begun on may have been made, so it is not made again. */
  #again({ request, resolve, isHeard }) {
    if (isHeard && request.route.startsWith("table/")) resolve({ fault: "the tab that ran the game was closed" });
    else this.#send({ request, resolve });
  }
}
