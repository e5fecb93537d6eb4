import type { ComponentChildren } from "preact";
import { HintCard } from "../prompt/HintCard";
import { useScene } from "../scene";

/** The cards beside the table. Once a move is under way, those that only inform give it their room. */
export function Notices({ children }: { children: ComponentChildren }) {
  const { decision, advice } = useScene();
  return (
    <div class="notices" data-engaged={decision.canGoBack || Boolean(advice.plan)}>
      {children}
      <HintCard />
    </div>
  );
}
