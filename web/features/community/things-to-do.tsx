import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "#web/lib/paths.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Card, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";

const THINGS = [
  { id: "comment", to: paths.cities, drawing: "scenes/cafe" },
  { id: "recipe", to: paths.sharedRecipes, drawing: "methods/pour-over" },
  { id: "list", to: paths.myCafes, drawing: "scenes/diary" },
  { id: "page", to: paths.publicPageSettings, drawing: "methods/milk-drink" },
] as const;

export function ThingsToDo({ title, lead }: { title: string; lead?: string }): ReactNode {
  const { t } = useTranslation("community");
  return (
    <Column as="section" gap={2}>
      <styled.h2 textStyle="heading">{title}</styled.h2>
      {lead && <styled.p color="muted">{lead}</styled.p>}
      <styled.ul display="grid" gridTemplateColumns="minmax(0, 1fr)" gap={3} marginTop={2}>
        {THINGS.map(({ id, to, drawing }) => (
          <Card as="li" key={id} padding={3} display="flex" alignItems="center" gap={4}>
            <Illustration
              name={drawing}
              alt=""
              width={20}
              aspectRatio="1"
              borderRadius="md"
              flexShrink={0}
            />
            <div>
              <styled.h3 textStyle="subheading">
                <Link to={to} variant="card">
                  {t(`things.${id}.title`)}
                </Link>
              </styled.h3>
              <styled.p fontSize="sm" color="muted">
                {t(`things.${id}.text`)}
              </styled.p>
            </div>
          </Card>
        ))}
      </styled.ul>
    </Column>
  );
}
