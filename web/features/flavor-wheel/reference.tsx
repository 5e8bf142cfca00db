import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { CATEGORY_COLORS } from "#web/content/flavor-wheel/facts.ts";
import { plainText } from "#server/domain/school/markup.ts";
import { paths } from "#web/lib/paths.ts";
import { ReferenceEntry, ReferenceSummary } from "#web/ui/editorial/reference-entry.tsx";
import { Band, Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { type Family, notesOf } from "./families.ts";

/** The whole wheel as text, to read straight through or to print. */
export function Reference({ families }: { families: readonly Family[] }): ReactNode {
  const { t } = useTranslation("wheel");
  return (
    <Band>
      <Container>
        <SectionHeading title={t("reference")} />
        {families.map((family) => (
          <ReferenceEntry key={family.id}>
            <ReferenceSummary aside={t("flavorCount", { count: notesOf(family).length })}>
              <styled.span
                display="inline-block"
                width={4}
                height={4}
                marginRight={3}
                borderRadius="full"
                style={{ background: CATEGORY_COLORS[family.id] }}
              />
              {family.name}
            </ReferenceSummary>
            <styled.p maxWidth="measure" marginBottom={6}>
              {plainText(family.description)}
            </styled.p>
            <styled.dl columnWidth="18rem" columnGap={10} paddingBottom={4}>
              {notesOf(family).map(({ id, name, cup, from }) => (
                <Box key={id} breakInside="avoid" paddingBottom={5}>
                  <styled.dt textStyle="subheading">
                    <Link to={paths.flavor(id)} preventScrollReset>
                      {name}
                    </Link>
                  </styled.dt>
                  <dd>{plainText(cup)}</dd>
                  <styled.dd color="muted" fontSize="sm">
                    {plainText(from)}
                  </styled.dd>
                </Box>
              ))}
            </styled.dl>
          </ReferenceEntry>
        ))}
      </Container>
    </Band>
  );
}
