/** Saves a tree as it changes. The first change to a game, or to somebody else's analysis, makes a new one. */

import { computed, effect, signal } from "@preact/signals";
import { createAnalysis, myAnalyses, saveAnalysis } from "../../api/analyses";
import { isRefusal } from "../../api/request";
import type { ErrorCode, StoredGame } from "../../api/table";
import { pause } from "../../browser/pause";
import { t } from "../../i18n/phrases";
import { errorText } from "../../ui/errors";
import { tell } from "../../ui/Toasts";
import type { Opened } from "./open";
import { dealAt, type Tree } from "./tree";

export const LONGEST_TITLE = 80;

/** Between two saves, while the bots add moves. */
const PAUSE_MS = 400;
const RETRY_MS = 3_000;
/** It was changed or deleted elsewhere. What is here must not be lost, nor overwrite that. */
const PARTED: ErrorCode[] = ["stale", "not_found", "not_allowed"];
const HOPELESS: ErrorCode[] = ["bad_request", "bad_record", "illegal_move", "too_large"];

const warn = (event: Event) => event.preventDefault();

/** "Friday (copy 2)", with the first number that none of the user's analyses has. */
async function copyName(title: string): Promise<string> {
  const taken = (await myAnalyses().catch(() => [])).map((analysis) => analysis.title);
  for (let number = 1; ; number++) {
    const room = LONGEST_TITLE - t.analysis.copyName({ title: "", number }).length;
    const name = t.analysis.copyName({
      title: [...(title || t.analysis.untitled())].slice(0, room).join(""),
      number,
    });
    // The server keeps every kind of space as a plain one.
    const plain = name.replace(/\s+/g, " ");
    if (!taken.includes(plain)) return plain;
  }
}

export class Keeper {
  readonly stored;
  readonly title;
  /** It follows a game on a real table. */
  readonly recording;
  /** The one that the user played. */
  readonly seat;
  readonly hasFailed = signal(false);
  /** Null until the user has an analysis of their own here. */
  readonly version;
  readonly isSaved;
  private readonly edition;
  private readonly savedEdition;
  private isSaving = false;
  /** The analysis whose copy has been given its name. */
  private copied?: StoredGame;

  constructor(
    private readonly opened: Opened,
    private readonly tree: Tree,
  ) {
    this.stored = signal<StoredGame>(opened.stored);
    this.title = signal(opened.title);
    this.recording = signal(opened.recording ?? false);
    this.seat = signal(opened.seat ?? null);
    this.version = signal(opened.version);
    this.edition = computed(() =>
      [tree.changes.value, this.recording.value, this.seat.value, this.title.value].join(),
    );
    this.savedEdition = signal(this.edition.peek());
    this.isSaved = computed(() => this.edition.value === this.savedEdition.value);
    // It outlives the screen, so that the last move before leaving is saved too.
    effect(() => {
      if (this.edition.value !== this.savedEdition.peek()) queueMicrotask(() => this.saveAll());
    });
  }

  /** It is another player's analysis, of which the user has no copy yet. */
  get isForeign(): boolean {
    return this.stored.value.kind === "analyses" && this.version.value === null;
  }

  private async saveAll(): Promise<void> {
    if (this.isSaving) return;
    this.isSaving = true;
    const leaving = new AbortController();
    addEventListener("beforeunload", (event) => this.isSaved.peek() || warn(event), {
      signal: leaving.signal,
    });
    while (!this.isSaved.peek() && (await this.saveOnce())) await pause(PAUSE_MS);
    leaving.abort();
    this.isSaving = false;
  }

  /** The same content is sent until it is answered, for the server may have taken it. */
  private async saveOnce(): Promise<boolean> {
    if (this.isForeign && this.copied !== this.stored.peek()) {
      this.copied = this.stored.peek();
      this.title.value = await copyName(this.title.peek());
    }
    const [edition, deal] = [this.edition.peek(), dealAt(this.tree.root)];
    const content = {
      ...{ title: this.title.peek(), recording: this.recording.peek(), seat: this.seat.peek() },
      moves: this.tree.toSave(),
    };
    const { bots, stints } = this.opened.replay;
    for (;;) {
      const version = this.version.peek();
      try {
        const saved = await (version === null
          ? createAnalysis({ ...content, record: deal, bots, stints })
          : saveAnalysis(this.stored.peek().id, { ...content, version, deal }));
        if (version === null)
          tell(this.stored.peek().kind === "analyses" ? t.analysis.copied() : t.analysis.created());
        this.stored.value = { kind: "analyses", id: saved.id };
        this.version.value = saved.version;
        this.savedEdition.value = edition;
        this.hasFailed.value = false;
        return true;
      } catch (error) {
        if (version !== null && isRefusal(error, ...PARTED)) {
          this.version.value = null;
          return this.saveOnce();
        }
        if (!this.hasFailed.peek()) tell(t.analysis.saveFailed({ cause: errorText(error) }), "error");
        this.hasFailed.value = true;
        if (isRefusal(error, ...HOPELESS)) return false;
        await pause(RETRY_MS);
      }
    }
  }
}
