/** A channel that opens again by itself, and notices when it has silently died. */
import type { ClientMessage, ServerMessage } from "./answers.generated";
import { type Channel, transport } from "./transport";

const PING_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 30_000;

interface Listener<Message> {
  hello(): ClientMessage;
  receive(message: Message): void;
  /** It was lost, or could not be opened. */
  lost(): void;
}

/** Spread out, so that a restarted server does not get everybody at once. */
export const jittered = (ms: number) => ms * (0.5 + Math.random());

export class KeptSocket<Message extends { type: string } = ServerMessage> {
  /** Updates come through it. */
  works = false;
  private channel: Channel | null = null;
  private timer = 0;
  private retry = FIRST_RETRY_MS;

  constructor(
    private readonly path: string,
    private readonly listener: Listener<Message>,
  ) {}

  open(): void {
    this.close();
    const say = (message: ClientMessage) => this.channel?.send(JSON.stringify(message));
    let heard = false;
    this.channel = transport.connect(this.path, {
      opened: () => say(this.listener.hello()),
      lost: () => this.lose(),
      heard: (text) => {
        const message: Message = JSON.parse(text);
        heard = true;
        if (message.type === "update") {
          this.works = true;
          this.retry = FIRST_RETRY_MS;
        }
        this.listener.receive(message);
      },
    });
    // A connection that dies on the way says nothing, so it is asked.
    this.timer = setInterval(() => {
      if (!heard) return this.lose();
      heard = false;
      say({ type: "ping" });
    }, PING_MS);
  }

  close(): void {
    clearTimeout(this.timer);
    this.works = false;
    this.channel?.close();
    this.channel = null;
  }

  lose(): void {
    this.close();
    this.timer = setTimeout(() => this.open(), jittered(this.retry));
    this.retry = Math.min(this.retry * 2, LAST_RETRY_MS);
    this.listener.lost();
  }
}
