// The static site's workers. One answers the page, and others work out the odds, so that the page never waits for them.

const SITE = new URL("..", import.meta.url);
const STOP_PATIENCE = 1500;
// A helper is worth starting for so many milliseconds of work, and worth asking for so many. It ends if left idle.
const [WORTH_STARTING, WORTH_ASKING, IDLE] = [15_000, 2000, 120_000];
// Each is allowed a gigabyte.
const HELPERS = Math.min(navigator.hardwareConcurrency - 1, Reflect.get(navigator, "deviceMemory") ?? 4);

/** @typedef {{request: Asked, resolve: (answer: Answer) => void}} Waiting */

/** @type {(waiting: Waiting) => number} Keeping what was typed comes first. */
const urgency = ({ request }) => Number(request.route.startsWith("files/"));

/** A worker, which does one thing at a time. It starts when it is first wanted. */
class Python {
  /** @type {Waiting[]} */
  #waiting = [];
  /** @type {Waiting | undefined} */
  #running;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Files | undefined} */
  #sent;
  #fault = "";

  /** @param {string} script @param {{name?: string, files?: () => Files | undefined, hear?: (said: Said) => void}} how */
  constructor(script, how) {
    this.script = script;
    this.how = how;
  }

  start() {
    if (this.#worker || this.#fault) return;
    this.#worker = new Worker(new URL(this.script, SITE), { type: "module", name: this.how.name });
    this.#sent = undefined;
    const worker = this.#worker;
    worker.onmessage = (/** @type {{data: Said}} */ { data }) => {
      if (worker !== this.#worker) return;
      this.how.hear?.(data);
      if (data.answer) this.#finish(data.answer);
    };
    worker.onerror = () => this.end("Python could not be loaded");
  }

  /** @type {(request: Asked) => Promise<Answer>} */
  ask(request) {
    if (this.#fault) return Promise.resolve({ fault: this.#fault });
    return new Promise((resolve) => {
      this.#waiting.push({ request, resolve });
      this.#next();
    });
  }

  #next() {
    if (this.#running) return;
    this.#running = this.#waiting.sort((one, other) => urgency(other) - urgency(one)).shift();
    if (!this.#running) return;
    this.start();
    const files = this.how.files?.();
    this.#worker?.postMessage({ ...this.#running.request, files: files === this.#sent ? undefined : files });
    this.#sent = files;
  }

  /** @param {Answer} answer */
  #finish(answer) {
    this.#running?.resolve(answer);
    const goOn = () => {
      this.#running = undefined;
      this.#next();
    };
    // Whoever asked may have more to ask at once. A hidden tab's timers are too slow to wait for that.
    if (document.hidden) goOn();
    else setTimeout(goOn);
  }

  /** Python cannot be interrupted here, so work that will not stop costs a fresh start. */
  interrupt() {
    const running = this.#running;
    setTimeout(() => {
      if (!running || this.#running !== running) return;
      this.#worker?.terminate();
      this.#worker = undefined;
      this.#finish({ stopped: true });
    }, STOP_PATIENCE);
  }

  /** @param {string} fault */
  end(fault) {
    this.#fault = fault;
    this.#worker?.terminate();
    for (const each of [this.#running, ...this.#waiting.splice(0)]) each?.resolve({ fault });
  }
}

export class Workers {
  /** @type {Files | undefined} */
  #files;
  #unstored = false;
  #page;
  #analyst = this.#newAnalyst();
  /** @type {Python[]} */
  #helpers = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #idling;
  /** The odds that are being sharpened. @type {{body: string, began: number, share: number, isHelped?: true} | null} */
  #study = null;

  /** @param {string} store @param {(topic: string) => void} announce */
  constructor(store, announce) {
    /** @param {Said} said */
    const hear = ({ answer, files }) => {
      // By its first word, all that a worker needs has been downloaded.
      if (!answer) return this.#analyst.start();
      this.#files = files ?? this.#files;
      this.#unstored = Boolean(answer.unstored);
      answer.topics?.forEach(announce);
    };
    this.#page = new Python("worker.js", { name: store, hear });
    this.#page.start();
  }

  /** @type {(request: Asked) => Promise<Answer>} */
  async ask(request) {
    if (!request.route.startsWith("odds/")) return this.#page.ask(request);
    if (request.route === "odds/stop") return { ...this.#stop(), unstored: this.#unstored };
    // After another tab has gone, this can be the first request, and the files are yet to be read.
    if (!this.#files) await this.#page.ask({ route: "odds/stop", body: "{}" });
    const answer = await this.#analyst.ask(request);
    if (request.route === "odds/work") this.#follow(request.body, JSON.parse(answer.reply ?? "{}"));
    return { ...answer, unstored: this.#unstored };
  }

  /** @param {string} fault */
  end(fault) {
    for (const each of [this.#page, this.#analyst, ...this.#helpers]) each.end(fault);
  }

  #newAnalyst() {
    return new Python("analyst.js", { files: () => this.#files });
  }

  #stop() {
    this.#study = null;
    for (const each of [this.#analyst, ...this.#helpers]) each.interrupt();
    return { reply: "null" };
  }

  /** Calls in the helpers, if the pace so far says that much is left. @param {string} body @param {Partial<Api.Figures>} figures */
  #follow(body, { stage, share = 0 }) {
    const [study, now] = [this.#study, performance.now()];
    if (stage !== "sharpening") this.#study = null;
    else if (study?.body !== body) this.#study = { body, began: now, share };
    if (!study || study !== this.#study || study.isHelped || share <= study.share) return;
    const left = ((now - study.began) * (1 - share)) / (share - study.share);
    if (now - study.began < WORTH_ASKING || left < (this.#helpers.length > 0 ? WORTH_ASKING : WORTH_STARTING)) return;
    study.isHelped = true;
    while (this.#helpers.length < HELPERS) this.#helpers.push(this.#newAnalyst());
    for (const each of this.#helpers) this.#help(each, study);
  }

  /** Works out columns from the last, while the analyst goes from the first. @param {Python} helper @param {{body: string}} study */
  async #help(helper, study) {
    /** @type {(python: Python, route: Route, more: object) => Promise<unknown>} Undefined once the study is over. */
    const call = async (python, route, more) => {
      if (study !== this.#study) return;
      clearTimeout(this.#idling);
      this.#idling = setTimeout(() => this.#dismiss(), IDLE);
      const { reply } = await python.ask({ route, body: JSON.stringify({ ...JSON.parse(study.body), ...more }) });
      return reply && JSON.parse(reply);
    };
    for (let done = ""; ; ) {
      const column = await call(this.#analyst, "odds/share", { done });
      if (typeof column !== "number") return;
      let found = null;
      while (found === null) found = await call(helper, "odds/column", { column });
      // If it failed, the analyst will come upon that too, and tell of it.
      if (typeof found !== "string") return;
      done = found;
    }
  }

  #dismiss() {
    for (const each of this.#helpers.splice(0)) each.end("it was idle");
  }
}
