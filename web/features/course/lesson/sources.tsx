import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { WholeLessonFragment } from "#web/features/course/course.generated.ts";
import { Bullets } from "#web/ui/editorial/elements.ts";
import { Column } from "#web/ui/layout.ts";
import { ExternalLink } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";

const PRINTED_ADDRESS = {
  _after: { content: '" (" attr(href) ")"', display: "inline", overflowWrap: "anywhere" },
  color: "inherit",
  textDecoration: "none",
};

export function Sources({ sources }: Pick<WholeLessonFragment, "sources">): ReactNode {
  const { t } = useTranslation("course");
  return (
    <Column as="section" gap={3} paddingTop={6} borderTopWidth="1px" fontSize="sm">
      <styled.h2 textStyle="subheading">{t("lesson.sources")}</styled.h2>
      <Bullets>
        {sources.map(({ title, publisher, url }) => (
          <li key={url}>
            <ExternalLink href={url} _print={PRINTED_ADDRESS}>
              <cite>{title}</cite>
            </ExternalLink>
            , {publisher}
          </li>
        ))}
      </Bullets>
      <styled.p color="muted">{t("provenance")}</styled.p>
    </Column>
  );
}
