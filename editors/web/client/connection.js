const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 10_000;
/** A connection that lasted this long was sound, so the next retry is quick again. */
const SOUND_AFTER_MS = 10_000;
const ANSWER_WITHIN_MS = 60_000;

/**
 * @typedef {object} Listener
 * @property {() => void} opened The server is initialised, and knows no document yet.
 * @property {(reason: string) => void} closed
 * @property {(method: string, params: any) => void} notified
 */

/** An LSP connection over WebSocket that opens again whenever it is lost. */
export class Connection {
  #url;
  #protocols;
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
  #isEnded = false;
  isOpen = false;

  /**
   * @param {{url: string | URL, token?: string, settings: object}} server
   * @param {Listener} listener
   */
  constructor({ url, token, settings }, listener) {
    this.#url = String(url).replace(/^http/, "ws");
    this.#protocols = token ? ["equa", `token.${token}`] : ["equa"];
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
    this.#socket?.close();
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
    const socket = (this.#socket = new WebSocket(this.#url, this.#protocols));
    const started = Date.now();
    return new Promise((settle) => {
      socket.onopen = () =>
        this.#initialise().then(
          () => settle(true),
          () => socket.close(),
        );
      socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
      socket.onclose = ({ reason }) => {
        if (this.isOpen && Date.now() - started > SOUND_AFTER_MS) this.#retryMs = FIRST_RETRY_MS;
        this.#lose(reason);
        settle(false);
      };
    });
  }

  async #initialise() {
    const initializationOptions = { equa: this.#settings };
    const locale = navigator.language;
    await this.request("initialize", { processId: null, locale, capabilities: {}, initializationOptions });
    this.notify("initialized", {});
    this.isOpen = true;
    this.#listener.opened();
  }

  /** @param {string} reason */
  #lose(reason) {
    this.isOpen = false;
    this.#attempt = undefined;
    for (const answer of this.#waiting.values()) answer({ error: { message: reason || "the connection was lost" } });
    if (this.#isEnded) return;
    // Spread at random, so that a restarted server is not met by the whole newsroom at once.
    this.#retry = setTimeout(() => this.open(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
    this.#listener.closed(reason);
  }

  /** @param {any} message */
  #receive(message) {
    if (!message.method) this.#waiting.get(message.id)?.(message);
    else if ("id" in message) this.#send({ id: message.id, result: null });
    else if (!this.#isEnded) this.#listener.notified(message.method, message.params);
  }

  /** @param {object} message */
  #send(message) {
    const canSend = this.#socket?.readyState === WebSocket.OPEN;
    if (canSend) this.#socket?.send(JSON.stringify({ jsonrpc: "2.0", ...message }));
    return canSend;
  }
}
