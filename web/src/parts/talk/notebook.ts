/** One seat's private notes, which save themselves. What is unsaved waits in the browser, even over a reload. */

import { signal } from "@preact/signals";
import type { Seat } from "../../api/answers.generated";
import { notesOf, replaceNotes } from "../../api/talk";
import { remembered } from "../../browser/storage";

const PAUSE_MS = 600;

interface Draft {
  /** What the server had when it was begun. */
  before: string;
  text: string;
}

const drafts = remembered<Record<string, Draft>>("unsavedNotes", {}, (value) => value instanceof Object);

/** Both devices' writing, with the lines that they share only once. */
function joined(theirs: string, { before, text }: Draft): string {
  const known = new Set([...theirs.split("\n"), ...before.split("\n")]);
  return [theirs, ...text.split("\n").filter((line) => !known.has(line))].filter(Boolean).join("\n");
}

export class Notebook {
  readonly failure = signal<unknown>(null);
  private readonly saved = signal<string | null>(null);
  private readonly name: string;
  private timer = 0;
  private work: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly id: string,
    private readonly seat: Seat,
  ) {
    this.name = `${id} ${seat}`;
    this.save();
  }

  /** Null until they have come. */
  get text(): string | null {
    return this.draft?.text ?? this.saved.value;
  }

  get isSaved(): boolean {
    return !this.draft;
  }

  write(text: string): void {
    this.keep({ before: this.draft?.before ?? this.saved.value ?? "", text });
    clearTimeout(this.timer);
    this.timer = setTimeout(this.save, PAUSE_MS);
  }

  /** One at a time, so that the latest text counts. */
  save = (): void => {
    clearTimeout(this.timer);
    this.work = this.work.then(async () => {
      this.failure.value = await this.exchange().then(
        () => null,
        (error) => error,
      );
    });
  };

  private get draft(): Draft | undefined {
    return drafts.value[this.name];
  }

  private keep(draft: Draft | null): void {
    const { [this.name]: _, ...others } = drafts.peek();
    drafts.value = draft ? { ...others, [this.name]: draft } : others;
  }

  private async exchange(): Promise<void> {
    for (let sent = this.draft; sent; sent = this.draft) {
      if (await replaceNotes(this.id, this.seat, sent.before, sent.text)) {
        const { text } = this.draft ?? sent;
        this.saved.value = sent.text;
        this.keep(text === sent.text ? null : { before: sent.text, text });
      } else {
        const theirs = await notesOf(this.id, this.seat);
        this.keep({ before: theirs, text: joined(theirs, this.draft ?? sent) });
      }
    }
    this.saved.value ??= await notesOf(this.id, this.seat);
  }
}
