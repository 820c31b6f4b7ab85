// The way to the laptop. It comes back by itself, and sends each tap until it is confirmed.

const HEARTBEAT_MS = 1500;
const SILENCE_MS = 5000;
const RETRY_MS = 700;
// The laptop's close code for a secret that is out of date.
const SHUT_OUT = 4001;
// Well within the laptop's limit on messages in a second, as they are all sent at once.
const MOST_UNCONFIRMED = 20;

export class Connection {
  /**
   * @param {() => {secret: string, token: string, languages: string[]}} introduction
   * @param {(page: Page) => void} onPage
   * @param {() => void} onLost
   */
  constructor(introduction, onPage, onLost) {
    this.introduction = introduction;
    this.onPage = onPage;
    this.onLost = onLost;
    // Plain http has no crypto.randomUUID.
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    this.visit = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    /** @type {{type: "tap", number: number, step: string, key: string, text: string}[]} */
    this.unconfirmed = [];
    this.taps = 0;
    this.heard = 0;
    this.shutOut = false;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.connect();
    setInterval(() => this.check(), HEARTBEAT_MS);
    // A locked phone's socket dies with no event.
    document.addEventListener("visibilitychange", () => this.check());
  }

  /**
   * @param {string} step
   * @param {string} key
   * @param {string} [typed] All that a field holds, so it takes the place of what it held before.
   */
  tap(step, key, typed) {
    if (typed !== undefined && this.unconfirmed.slice(-1)[0]?.key === key) this.unconfirmed.pop();
    if (this.unconfirmed.length >= MOST_UNCONFIRMED) return;
    const text = typed ?? "";
    this.unconfirmed.push({ type: "tap", number: ++this.taps, step, key, text });
    this.send(this.unconfirmed[this.unconfirmed.length - 1]);
  }

  /** @param {object} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  check() {
    if (this.shutOut || document.hidden) return;
    if (Date.now() - this.heard > SILENCE_MS) {
      this.onLost();
      this.connect();
    } else {
      this.send({ type: "ping" });
    }
  }

  connect() {
    // Closing one that is still connecting can break all of Safari's sockets until it restarts.
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.close();
    const socket = new WebSocket(`ws://${location.host}/table`);
    this.socket = socket;
    this.heard = Date.now();
    socket.onopen = () => {
      if (socket !== this.socket) {
        socket.close();
        return;
      }
      this.send({ type: "hello", visit: this.visit, ...this.introduction() });
      for (const tap of this.unconfirmed) this.send(tap);
    };
    socket.onmessage = ({ data }) => {
      if (socket === this.socket) this.receive(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      if (socket !== this.socket) return;
      this.shutOut = code === SHUT_OUT;
      if (this.shutOut) return;
      this.onLost();
      setTimeout(() => socket === this.socket && this.connect(), RETRY_MS);
    };
  }

  /** @param {Page | {type: "pong"}} message */
  receive(message) {
    this.heard = Date.now();
    if (message.type === "page") {
      this.unconfirmed = this.unconfirmed.filter((tap) => tap.number > message.taken);
      this.onPage(message);
    }
  }
}
