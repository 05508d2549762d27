// The room's socket. It reconnects by itself and sends again whatever was not acknowledged.

import { language } from "./language.js";
import { patched } from "./patch.js";
import { parse } from "./records.js";

/** @import { TakeoverView, View } from "./view-types.js" */

/** @typedef {{why: string, reason: string}} Refused */

const FOR_GOOD = 4000;
const HEARTBEAT_MS = 5000;
const ANSWER_MS = 4000;

export class RoomSocket {
  connected = false;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {text: string, settle: (refusal: Refused | null) => void}>} */
  #unanswered = new Map();
  /** @type {any} Each socket begins with a whole one. */
  #view;
  #parted = false;
  #failures = 0;
  #timer = 0;
  #pingedAt = 0;
  #clockOffset = 0;
  #code;
  #token;
  #on;

  /**
   * @param {string} code @param {string} token
   * @param {{view: (view: View | TakeoverView) => void, change: () => void, parted: (why: string) => void}} on
   */
  constructor(code, token, on) {
    this.#code = code;
    this.#token = token;
    this.#on = on;
    // A phone that slept can hold a dead socket that never reports closing.
    const check = () => document.hidden || (this.connected ? this.#ping() : this.#open());
    document.addEventListener("visibilitychange", check);
    addEventListener("pageshow", (event) => event.persisted && check());
    addEventListener("online", check);
    this.#open();
  }

  /** Whether it has failed too often for a mere hiccup. */
  get struggling() {
    return this.#failures > 3;
  }

  /** The server's time in seconds, since a phone's own clock may be minutes out. */
  now() {
    return Date.now() / 1000 + this.#clockOffset;
  }

  /** @param {string} type @param {object} fields @returns {Promise<Refused | null>} */
  send(type, fields) {
    // crypto.randomUUID does not exist on plain http.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    // Cutting text to a length can split an emoji, and half of one is not valid JSON to the server.
    const text = JSON.stringify({ type, id, ...fields }, (_, value) =>
      typeof value === "string" ? value.replace(/\p{Cs}/gu, "") : value,
    );
    if (this.connected) this.#socket?.send(text);
    return new Promise((settle) => this.#unanswered.set(id, { text, settle }));
  }

  #open() {
    if (this.#parted) return;
    this.#drop();
    const origin = location.origin.replace(/^http/, "ws");
    let socket;
    try {
      socket = new WebSocket(`${origin}/api/rooms/${encodeURIComponent(this.#code)}/socket`);
    } catch {
      return this.#retry(); // A browser that forbids the socket throws, where a failure would close it.
    }
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token: this.#token, language, patches: true }));
    socket.onmessage = (event) => this.#hear(parse(event.data));
    socket.onclose = (event) => (event.code === FOR_GOOD ? this.#part(event.reason) : this.#retry());
    this.#socket = socket;
    this.#after(2 * ANSWER_MS, () => this.#retry());
  }

  /** @param {any} message */
  #hear(message) {
    if (message.type === "view" || message.type === "patch") {
      if (!this.connected) this.#greet();
      this.#view = message.view ?? patched(this.#view, message.ops);
      this.#on.view(this.#view);
    } else if (message.type === "pong") {
      const trip = Date.now() - this.#pingedAt;
      if (trip < 2000) this.#clockOffset = message.now - (this.#pingedAt + trip / 2) / 1000;
      this.#after(HEARTBEAT_MS, () => this.#ping());
      this.#on.change();
    } else if (message.type === "ack" || message.type === "refused") {
      this.#unanswered.get(message.id)?.settle(message.type === "ack" ? null : message);
      this.#unanswered.delete(message.id);
    }
  }

  #greet() {
    this.connected = true;
    this.#failures = 0;
    this.#ping();
    for (const { text } of this.#unanswered.values()) this.#socket?.send(text);
  }

  #ping() {
    this.#pingedAt = Date.now();
    this.#socket?.send('{"type":"ping"}');
    this.#after(ANSWER_MS, () => this.#retry());
  }

  #retry() {
    this.#drop();
    const wait = Math.min(200 * 2 ** this.#failures++, 1500);
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#open());
  }

  /** @param {string} why */
  #part(why) {
    this.#parted = true;
    this.#drop();
    this.#on.parted(why);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.connected = false;
    this.#on.change();
  }

  /** @param {number} ms @param {() => void} then */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
