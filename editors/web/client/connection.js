const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 10_000;
/** A connection that lasted this long was sound, so the next retry is quick again. */
const SOUND_AFTER_MS = 10_000;
const ANSWER_WITHIN_MS = 60_000;
/** Silence is counted in ticks, not by the clock, so that a tab which slept does not blame the server. */
const TICK_MS = 1000;
const [ASK_AFTER_TICKS, GONE_AFTER_TICKS] = [3, 8];
const REFUSAL_WITHIN_MS = 2000;

/**
 * @typedef {object} Loss
 * @property {string} [reason] The server's own words.
 * @property {number} [refusal] The HTTP status with which a live server turns this client away.
 *
 * @typedef {object} Listener
 * @property {() => void} opened The server is initialised, and knows no document yet.
 * @property {() => void} quiet Nothing has come for a while: it is time to ask for something.
 * @property {(loss: Loss) => void} closed
 * @property {(method: string, params: any) => void} notified
 */

/** An LSP connection over WebSocket that opens again whenever it is lost. */
export class Connection {
  #url;
  #token;
  #settings;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Promise<boolean> | undefined} Whether the present attempt succeeds. */
  #attempt;
  /** @type {Map<number, (answer: {result?: any, error?: {message: string}}) => void>} */
  #waiting = new Map();
  #lastId = 0;
  #retryMs = FIRST_RETRY_MS;
  #retry = 0;
  #ticking = 0;
  #isEnded = false;
  isOpen = false;

  /**
   * @param {{url: string | URL, token?: string, settings: object}} server
   * @param {Listener} listener
   */
  constructor({ url, token, settings }, listener) {
    this.#url = String(url).replace(/^ws/, "http");
    // The server takes no other characters, and a WebSocket would throw on some.
    this.#token = token && /^[\w.~-]+$/.test(token) ? token : undefined;
    this.#settings = settings;
    this.#listener = listener;
    this.#attempt = this.#connect();
  }

  /** Connects now if it is not connected, and tells whether it then is. */
  open() {
    return this.#isEnded ? Promise.resolve(false) : (this.#attempt ??= this.#connect());
  }

  end() {
    this.#isEnded = true;
    clearTimeout(this.#retry);
    this.#hangUp();
  }

  /**
   * @param {string} method
   * @param {object} params
   */
  notify(method, params) {
    this.#send({ method, params });
  }

  /**
   * @param {string} method
   * @param {object} params
   * @returns {Promise<any>}
   */
  request(method, params) {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      const fail = (/** @type {string} */ message) => this.#waiting.get(id)?.({ error: { message } });
      const timer = setTimeout(fail, ANSWER_WITHIN_MS, "the server does not answer");
      this.#waiting.set(id, ({ result, error }) => {
        clearTimeout(timer);
        this.#waiting.delete(id);
        if (error) reject(new Error(`equa: ${error.message}`));
        else resolve(result);
      });
      if (!this.#send({ id, method, params })) fail("not connected");
    });
  }

  /** @returns {Promise<boolean>} */
  #connect() {
    clearTimeout(this.#retry);
    const protocols = this.#token ? ["equa", `token.${this.#token}`] : ["equa"];
    const socket = (this.#socket = new WebSocket(this.#url.replace(/^http/, "ws"), protocols));
    const started = Date.now();
    let quietTicks = 0;
    return new Promise((settle) => {
      const lose = async (/** @type {string} */ reason, isRefusal = false) => {
        if (this.#socket !== socket) return;
        if (this.isOpen && Date.now() - started > SOUND_AFTER_MS) this.#retryMs = FIRST_RETRY_MS;
        this.#hangUp(reason);
        this.#retryAfter({ reason, refusal: isRefusal ? await this.#askWhy() : undefined });
        settle(false);
      };
      this.#ticking = setInterval(() => {
        if (++quietTicks === GONE_AFTER_TICKS) lose("");
        else if (quietTicks === ASK_AFTER_TICKS && this.isOpen) this.#listener.quiet();
      }, TICK_MS);
      socket.onopen = () =>
        this.#initialise().then(
          () => settle(true),
          () => (lose(""), settle(false)),
        );
      socket.onmessage = ({ data }) => {
        quietTicks = 0;
        this.#receive(JSON.parse(data));
      };
      socket.onclose = ({ reason }) => (this.#isEnded ? settle(false) : lose(reason, !this.isOpen));
    });
  }

  /** A browser hides why a WebSocket was refused, but the server tells a plain request. */
  async #askWhy() {
    const headers = new Headers(this.#token ? { Authorization: `Bearer ${this.#token}` } : {});
    const signal = AbortSignal.timeout(REFUSAL_WITHIN_MS);
    return (await fetch(this.#url, { headers, signal, cache: "no-store" }).catch(() => undefined))?.status;
  }

  async #initialise() {
    const initializationOptions = { equa: this.#settings };
    const locale = navigator.language;
    await this.request("initialize", { processId: null, locale, capabilities: {}, initializationOptions });
    this.notify("initialized", {});
    this.isOpen = true;
    this.#listener.opened();
  }

  /** It waits for no answer, which a silent server would never give. */
  #hangUp(reason = "") {
    clearInterval(this.#ticking);
    if (this.#socket) this.#socket.onmessage = null;
    this.#socket?.close();
    this.#socket = undefined;
    this.isOpen = false;
    for (const answer of this.#waiting.values()) answer({ error: { message: reason || "the connection was lost" } });
  }

  /** @param {Loss} loss */
  #retryAfter(loss) {
    this.#attempt = undefined;
    if (this.#isEnded) return;
    // Spread at random, so that a restarted server is not met by the whole newsroom at once.
    this.#retry = setTimeout(() => this.open(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
    this.#listener.closed(loss);
  }

  /** @param {any} message */
  #receive(message) {
    if (!message.method) this.#waiting.get(message.id)?.(message);
    else if ("id" in message) this.#send({ id: message.id, result: null });
    else this.#listener.notified(message.method, message.params);
  }

  /** @param {object} message */
  #send(message) {
    const canSend = this.#socket?.readyState === WebSocket.OPEN;
    if (canSend) this.#socket?.send(JSON.stringify({ jsonrpc: "2.0", ...message }));
    return canSend;
  }
}
