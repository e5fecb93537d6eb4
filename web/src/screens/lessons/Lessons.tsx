/** The list of lessons. */
import "./lessons.css";
import { myCourse } from "../../api/improving";
import { Icon } from "../../art";
import { links } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { Described } from "../../ui/controls";
import { useLoad } from "../../ui/load";
import { Loading, Screen } from "../../ui/Screen";

export function Lessons() {
  const { value: course, error } = useLoad(myCourse);
  if (!course) return <Loading error={error} />;
  const { lessons, measured } = course;
  const next = lessons.find(({ is_done }) => !is_done);
  return (
    <Screen title={t.lessons.title()}>
      <div class="lesson-lead">
        <p>{next ? t.lessons.intro() : t.lessons.allDone()}</p>
        <a class="primary" href={next ? links.lesson(next.name) : links.puzzles}>
          {!next ? t.lessons.toPuzzles() : next === lessons[0] ? t.puzzles.start() : t.puzzles.goOn()}
        </a>
      </div>
      <ol class="puzzle-themes lesson-list">
        {lessons.map(({ name, is_done }, at) => (
          <li key={name}>
            <a href={links.lesson(name)} data-lesson-name={name} data-done={is_done}>
              <b class="lesson-number">
                {is_done ? <Icon name="check" /> : at + 1}
                {is_done && <span class="unseen">{t.lessons.done()}</span>}
              </b>
              <Described name={t.lessonTitles[name]()} line={t.lessonLines[name]()} />
            </a>
          </li>
        ))}
      </ol>
      <p class="footnote">
        {t.lessons.method({ games: measured.games, margin: Math.ceil(measured.margin) })}
      </p>
    </Screen>
  );
}
