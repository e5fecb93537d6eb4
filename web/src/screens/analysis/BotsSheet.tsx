import { useState } from "preact/hooks";
import type { Bot } from "../../api/answers.generated";
import { t } from "../../i18n/phrases";
import { Ladder } from "../../parts/seating/Ladder";
import { Sheet } from "../../ui/Sheet";
import type { Span } from "./mover";

const SPANS: Span[] = ["turn", "round", "game"];

let lastBot: Bot = "master";

export function BotsSheet({ onPlay, onClose }: { onPlay(bot: Bot, span: Span): void; onClose(): void }) {
  const [bot, setBot] = useState(lastBot);
  function start(span: Span): void {
    lastBot = bot;
    onClose();
    onPlay(bot, span);
  }
  return (
    <Sheet title={t.analysis.letBotsPlay()} shape="small" onClose={onClose}>
      <p>{t.analysis.botsLine()}</p>
      <Ladder value={bot} onPick={setBot} withGuest={false} />
      <p class="button-row">
        {SPANS.map((span) => (
          <button key={span} type="button" class="primary" onClick={() => start(span)}>
            {t.botSpans[span]()}
          </button>
        ))}
      </p>
    </Sheet>
  );
}
