import type { ClubView } from "../../api/answers.generated";
import { seasonResults } from "../../api/clubs";
import { saveFile } from "../../browser/files";
import { chosenLanguage } from "../../i18n/language";
import { t } from "../../i18n/phrases";
import { TaskButton } from "../../ui/controls";
import { Glyph } from "../../ui/Glyph";
import { Names } from "./Members";
import { figure } from "./Standings";

/** A club's members, and once a game has counted, a season's standings with their ratings. */
export function Season({ club, onSeason }: { club: ClubView; onSeason(season: number): void }) {
  const { name, season, seasons, you } = club;
  const members = club.members.filter(
    ({ resting, games, number }) => !resting || games > 0 || number === you,
  );
  if (seasons === 1 && !members.some(({ games }) => games > 0)) {
    // The organiser has the names as buttons.
    return club.organiser ? null : (
      <section>
        <h2 class="ruled">{t.events.members({ n: members.length })}</h2>
        <Names members={members} you={you} />
      </section>
    );
  }
  const title = t.clubs.season({ n: season });
  const save = async () =>
    saveFile(await seasonResults(club, chosenLanguage.value), `${name} - ${title}.csv`);
  return (
    <section>
      <h2 class="ruled">{t.clubs.standings({ n: season })}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="event-standings" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t.events.rank()}</th>
              <th scope="col">{t.events.name()}</th>
              <th scope="col">{t.events.points()}</th>
              <th scope="col">{t.clubs.games()}</th>
              <th scope="col">{t.clubs.rating()}</th>
            </tr>
          </thead>
          <tbody>
            {members.map(({ number, name: who, rank, points, games, rating }) => (
              <tr key={number} class={number === you ? "event-own" : ""}>
                <td>{games > 0 ? rank : "–"}</td>
                <th scope="row">
                  <bdi>{who}</bdi>
                </th>
                <td>
                  <b>{figure(points)}</b>
                </td>
                <td>{games}</td>
                <td>{rating ?? "–"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="footnote">{t.clubs.scoring()}</p>
      <p class="button-row">
        {seasons > 1 && (
          <select
            class="quill event-select"
            aria-label={t.clubs.whichSeason()}
            value={season}
            onChange={(event) => onSeason(Number(event.currentTarget.value))}
          >
            {Array.from({ length: seasons }, (_, back) => seasons - back).map((n) => (
              <option key={n} value={n}>
                {t.clubs.season({ n })}
              </option>
            ))}
          </select>
        )}
        <TaskButton class="ghost" task={save}>
          <Glyph name="download" /> {t.events.export()}
        </TaskButton>
      </p>
    </section>
  );
}
