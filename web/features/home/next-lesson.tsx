import { GraduationCap } from "lucide-react";
import type { ReactNode } from "react";
import { nextLessonId } from "#server/domain/school/course/progress.ts";
import type { HomeProse } from "#web/content/home/shape.ts";
import { useProgress } from "#web/lib/course/use-progress.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { PromoBand } from "#web/ui/editorial/promo-band.tsx";
import { Link } from "#web/ui/link.tsx";
import type { OfferedLessonFragment } from "./home-lessons.generated.ts";

interface Props {
  prose: HomeProse["course"];
  lessons: readonly OfferedLessonFragment[];
}

/** Invites a newcomer to the course, a learner to their next lesson, and a graduate to practice. */
export function NextLesson({ prose, lessons }: Props): ReactNode {
  const { next, hasBegun } = useNextLesson(lessons);
  const words =
    next && hasBegun
      ? { eyebrow: prose.nextEyebrow, title: next.title, lead: next.summary }
      : { eyebrow: prose.eyebrow, title: prose.title, lead: prose.lead };
  const name = next && hasBegun ? `lessons/${next.id}` : "scenes/course";
  return (
    <PromoBand {...words} illustration={{ name, alt: "" }} tone="espresso" isFlipped>
      <ButtonLink to={next ? paths.lesson(next.id) : paths.practice}>
        {next ? (hasBegun ? prose.nextButton : prose.button) : prose.practiceButton}
      </ButtonLink>
      <ButtonLink to={paths.learn} variant="outline">
        {prose.outlineButton}
      </ButtonLink>
    </PromoBand>
  );
}

/** The same in one line, for the first screen. */
export function NextLessonLink({ prose, lessons }: Props): ReactNode {
  const { next, hasBegun } = useNextLesson(lessons);
  return (
    next && (
      <Link to={paths.lesson(next.id)} display="flex" alignItems="center" gap={2} alignSelf="start">
        <GraduationCap />
        {hasBegun ? prose.nextLink + next.title : prose.link}
      </Link>
    )
  );
}

function useNextLesson(lessons: Props["lessons"]): {
  next?: OfferedLessonFragment;
  hasBegun: boolean;
} {
  const { progress } = useProgress();
  const nextId = nextLessonId(progress);
  return { next: lessons.find(({ id }) => id === nextId), hasBegun: progress.lessons.length > 0 };
}
