import "./talk.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Seat, TalkMessage } from "../../api/answers.generated";
import type { TableView } from "../../api/table";
import { LONGEST_MESSAGE, saidAfter, say } from "../../api/talk";
import { remembered } from "../../browser/storage";
import { dateText } from "../../i18n/formats";
import { t } from "../../i18n/phrases";
import { Glyph } from "../../ui/Glyph";
import { attempt } from "../../ui/load";
import { Sheet } from "../../ui/Sheet";
import { seatName } from "../sitters";

const RETRY_MS = 3_000;
const TABLES_REMEMBERED = 100;

/** How many of each table's messages this browser has shown, the latest table first. */
const seen = remembered<[string, number][]>(
  "talkSeen",
  [],
  (all) => Array.isArray(all) && all.every(Array.isArray),
);

function useMessages(id: string, said: number): TalkMessage[] {
  const [messages, setMessages] = useState<TalkMessage[]>([]);
  useEffect(() => {
    let [isWanted, timer] = [true, 0];
    // A server that was restored from a backup may have fewer.
    const known = messages.slice(0, said);
    const ask = (): unknown =>
      saidAfter(id, known.length).then(
        (more) => isWanted && setMessages([...known, ...more]),
        () => {
          if (isWanted) timer = setTimeout(ask, RETRY_MS);
        },
      );
    if (said > messages.length) ask();
    else if (said < messages.length) setMessages(known);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [id, said]);
  return messages;
}

function Messages({ messages }: { messages: TalkMessage[] }) {
  const list = useRef<HTMLDivElement>(null);
  // The sheet has no size until it has been opened.
  useEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [messages.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div ref={list} class="talk-messages" role="log" aria-label={t.talk.title()} tabIndex={0}>
      {messages.length === 0 && <p class="footnote">{t.talk.empty()}</p>}
      {messages.map(({ seat, name, text, written }, index) => (
        <article key={index} class={`s${seat}`}>
          <header>
            <bdi>{seatName(seat, name)}</bdi> <time>{dateText(written)}</time>
          </header>
          <p dir="auto" translate={false}>
            {text}
          </p>
        </article>
      ))}
    </div>
  );
}

interface WritingProps {
  id: string;
  seat: Seat;
  draft: string;
  setDraft(change: (draft: string) => string): void;
}

function Writing({ id, seat, draft, setDraft }: WritingProps) {
  const isSending = useRef(false);
  async function send(event: Event) {
    event.preventDefault();
    if (isSending.current || !draft.trim()) return;
    isSending.current = true;
    const isSent = await attempt(say(id, seat, draft).then(() => true));
    isSending.current = false;
    // What was typed meanwhile stays.
    if (isSent) setDraft((now) => (now.startsWith(draft) ? now.slice(draft.length) : now));
  }
  return (
    <form class="talk-writing" onSubmit={send}>
      <input
        class="quill"
        dir="auto"
        aria-label={t.talk.message()}
        placeholder={t.talk.message()}
        autocomplete="off"
        enterkeyhint="send"
        maxLength={LONGEST_MESSAGE}
        value={draft}
        onInput={({ currentTarget: { value } }) => setDraft(() => value)}
      />
      <button type="submit" class="primary">
        {t.talk.send()}
      </button>
      {draft.length >= LONGEST_MESSAGE && <p class="footnote">{t.talk.longest({ n: LONGEST_MESSAGE })}</p>}
    </form>
  );
}

/** Nothing, unless the player has somebody on another device to write to. */
export function useTalk(table: TableView): { corner?: ComponentChildren; entry?: ComponentChildren } {
  const [isOpen, setOpen] = useState(false);
  const [draft, setDraft] = useState("");
  const messages = useMessages(table.id, table.you ? table.said : 0);
  const read = seen.value.find(([id]) => id === table.id)?.[1] ?? 0;
  useLayoutEffect(() => {
    if (!isOpen || messages.length <= read) return;
    const others = seen.peek().filter(([id]) => id !== table.id);
    seen.value = [[table.id, messages.length], ...others.slice(0, TABLES_REMEMBERED)];
  }, [isOpen, messages.length]);
  const hasCompany = table.seats.some(({ seat, kind }) => kind === "human" && !table.yours.includes(seat));
  if (!table.you || !(hasCompany || table.said)) return {};
  const unread = isOpen ? 0 : messages.slice(read).filter(({ seat }) => !table.yours.includes(seat)).length;
  const label = unread ? t.talk.unread({ n: unread }) : t.talk.title();
  const badge = unread > 0 && <b class="talk-badge">{unread > 9 ? "9+" : unread}</b>;
  return {
    corner: (
      <>
        <span class="talk-corner" data-seats={table.seats.length}>
          <button
            type="button"
            class="corner-button talk-button"
            aria-label={label}
            onClick={() => setOpen(true)}
          >
            <Glyph name="talk" />
          </button>
          <span aria-hidden="true">{badge}</span>
        </span>
        <span class="unseen" aria-live="polite">
          {unread > 0 && label}
        </span>
        {isOpen && (
          <Sheet title={t.talk.title()} onClose={() => setOpen(false)}>
            <Messages messages={messages} />
            <Writing id={table.id} seat={table.you} draft={draft} setDraft={setDraft} />
          </Sheet>
        )}
      </>
    ),
    entry: (
      <button type="button" class="ghost" onClick={() => setOpen(true)}>
        <Glyph name="talk" /> {label}
      </button>
    ),
  };
}
