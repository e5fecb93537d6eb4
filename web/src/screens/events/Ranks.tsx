/** What the standings of an event and of a club's season have in common. */
import type { ComponentChildren } from "preact";
import { saveFile } from "../../browser/files";
import { locale } from "../../i18n/formats";
import { chosenLanguage } from "../../i18n/language";
import { t } from "../../i18n/phrases";
import { TaskButton } from "../../ui/controls";
import { Glyph } from "../../ui/Glyph";

export const figure = (n: number) => n.toLocaleString(locale());

interface Column<Member> {
  heading: string;
  /** Where the heading is cut short. */
  label?: string;
  cell(member: Member): ComponentChildren;
}

interface RanksProps<Member> {
  members: Member[];
  you: number | null;
  /** Those after the points. */
  columns: Column<Member>[];
}

type Ranked = { number: number; name: string; rank: number; points: number; games?: number };

export const Ranks = <Member extends Ranked>({ members, you, columns }: RanksProps<Member>) => (
  <table>
    <thead>
      <tr>
        <th scope="col">{t.events.rank()}</th>
        <th scope="col">{t.events.name()}</th>
        <th scope="col">{t.events.points()}</th>
        {columns.map(({ heading, label }) => (
          <th key={heading} scope="col" aria-label={label}>
            {heading}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {members.map((member) => (
        <tr key={member.number} class={member.number === you ? "event-own" : ""}>
          <td>{member.games === 0 ? "–" : member.rank}</td>
          <th scope="row">
            <bdi>{member.name}</bdi>
          </th>
          <td>
            <b>{figure(member.points)}</b>
          </td>
          {columns.map(({ heading, cell }) => (
            <td key={heading}>{cell(member)}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

export const CsvButton = ({ name, get }: { name: string; get(language: string): Promise<Blob> }) => (
  <TaskButton class="ghost" task={async () => saveFile(await get(chosenLanguage.value), `${name}.csv`)}>
    <Glyph name="download" /> {t.events.export()}
  </TaskButton>
);
