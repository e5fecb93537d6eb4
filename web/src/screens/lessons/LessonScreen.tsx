/** A lesson: an idea, one turn to play with it, and then what the bots' games say of it. */
import "./lessons.css";
import { useEffect } from "preact/hooks";
import type { Course, LessonName } from "../../api/answers.generated";
import { myCourse } from "../../api/improving";
import { go, links } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { useLoad } from "../../ui/load";
import { Loading, useTitle } from "../../ui/Screen";
import { Reveal } from "../puzzles/Answer";
import { Sitting, showPanel } from "../puzzles/Sitting";
import { Solver } from "../puzzles/solver";
import { evidenceFor } from "./evidence";
import { Plans } from "./Plans";

export const isLesson = (name: string): name is LessonName => Object.hasOwn(t.lessonTitles, name);

const showActions = () => document.querySelector<HTMLElement>('[data-tab="actions"]')?.click();

function Lesson({ name, course, solver }: { name: LessonName; course: Course; solver: Solver }) {
  const { lessons, measured } = course;
  const at = lessons.findIndex((lesson) => lesson.name === name);
  const following = lessons[at + 1];
  const [title, task] = [t.lessonTitles[name](), t.lessonTasks[name]()];
  const all = (
    <a class="ghost" href={links.lessons}>
      {t.lessons.all()}
    </a>
  );
  useTitle(title);
  // A phone opens on the idea, unless a turn is under way.
  useEffect(() => {
    if (solver.board === solver.start) showPanel();
  }, []);
  return (
    <Sitting
      solver={solver}
      name={t.lessons.one()}
      brief={task}
      menu={all}
      next={following ? t.lessons.next() : t.lessons.toPuzzles()}
      onNext={async () => go(following ? links.lesson(following.name) : links.puzzles)}
    >
      {(answer) => (
        <>
          <header>
            <h2>{title}</h2>
            <i class="lesson-count">{t.lessons.count({ n: at + 1, total: lessons.length })}</i>
          </header>
          {solver.stage.value === "answered" ? (
            <>
              <p class="lesson-text">{t.lessonMorals[name]()}</p>
              <p class="lesson-evidence">{evidenceFor(name, measured)}</p>
              {name === "characters" && <Plans measured={measured} />}
              {answer}
            </>
          ) : (
            <>
              <p class="lesson-text">{t.lessonIdeas[name]()}</p>
              <p class="puzzle-task">{task}</p>
              <button type="button" class="primary lesson-try" onClick={showActions}>
                {t.lessons.tryIt()}
              </button>
            </>
          )}
          <p class="lines-tools">
            <Reveal solver={solver} />
            {solver.solution.value && (
              <button type="button" class="ghost" onClick={solver.again}>
                {t.lessons.again()}
              </button>
            )}
            {all}
          </p>
        </>
      )}
    </Sitting>
  );
}

async function open(name: LessonName) {
  const course = await myCourse();
  const solver = await Solver.open(course.lessons.find((lesson) => lesson.name === name)?.puzzle ?? name);
  return { course, solver };
}

export function LessonScreen({ name }: { name: LessonName }) {
  const { value, error } = useLoad(() => open(name));
  if (!value) return <Loading error={error} />;
  return <Lesson name={name} {...value} />;
}
