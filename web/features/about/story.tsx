import { BookOpen, ChartPie, type LucideIcon, MapPin, NotebookPen, Timer } from "lucide-react";
import type { ReactNode } from "react";
import { LOOP_STEPS, type LoopStep, STORY_IDS } from "#web/content/about/facts.ts";
import type { AboutProse } from "#web/content/about/shape.ts";
import { paths } from "#web/lib/paths.ts";
import { Spread } from "#web/ui/editorial/elements.ts";
import { Column, Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";

const STEPS: Record<LoopStep, { path: string; Icon: LucideIcon }> = {
  guide: { path: paths.brewing, Icon: BookOpen },
  timer: { path: paths.guidedBrews, Icon: Timer },
  diary: { path: paths.diary, Icon: NotebookPen },
  wheel: { path: paths.flavorWheel, Icon: ChartPie },
  map: { path: paths.cities, Icon: MapPin },
};

export function Story({ story, loop }: Pick<AboutProse, "story" | "loop">): ReactNode {
  return (
    <Container paddingBottom={6}>
      {STORY_IDS.map((id) => (
        <styled.section key={id} paddingBlock={{ base: 10, md: 14 }} borderTopWidth="1px">
          <Spread wide="second" rowGap={4}>
            <styled.h2 textStyle="title">{story[id].title}</styled.h2>
            <Column maxWidth="measure">
              <styled.p textStyle="lead" color="ink">
                {story[id].paragraphs[0]}
              </styled.p>
              <styled.p color="muted">{story[id].paragraphs[1]}</styled.p>
            </Column>
          </Spread>
          {id === "loop" && <Loop loop={loop} />}
        </styled.section>
      ))}
    </Container>
  );
}

/** On a wide screen the steps stand on a track that comes back round to the first. */
const Track = styled("ol", {
  base: {
    display: "grid",
    gap: 5,
    marginTop: { base: 8, md: 20 },
    md: {
      gridTemplateColumns: "repeat(5, minmax(0, 1fr))",
      padding: "0 2rem 2rem",
      border: "2px dashed {colors.edge}",
      borderRadius: "4rem",
    },
  },
});

const Step = styled("li", {
  base: {
    position: "relative",
    display: "flex",
    alignItems: "center",
    gap: 4,
    md: { flexDirection: "column", marginTop: -8, textAlign: "center" },
  },
});

const Medal = styled("span", {
  base: {
    display: "grid",
    placeItems: "center",
    flexShrink: 0,
    width: 16,
    height: 16,
    bg: "accentSoft",
    color: "accent",
    borderRadius: "full",
    outline: ".5rem solid {colors.paper}",
    fontSize: "1.4rem",
  },
});

function Loop({ loop }: Pick<AboutProse, "loop">): ReactNode {
  return (
    <Track>
      {LOOP_STEPS.map((step) => {
        const { path, Icon } = STEPS[step];
        return (
          <Step key={step}>
            <Medal>
              <Icon />
            </Medal>
            <div>
              <styled.h3 textStyle="heading">
                <Link to={path} variant="card">
                  {loop[step].title}
                </Link>
              </styled.h3>
              <styled.p color="muted" fontSize="sm" marginTop={1}>
                {loop[step].text}
              </styled.p>
            </div>
          </Step>
        );
      })}
    </Track>
  );
}
