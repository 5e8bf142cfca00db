import { BookOpen, GraduationCap, Users } from "lucide-react";
import type { ReactNode } from "react";
import { RESOURCE_KINDS, RESOURCES, RESOURCES_BY_KIND } from "#web/content/dictionary/facts.ts";
import type { DictionaryProse } from "#web/content/dictionary/shape.ts";
import { Band, Cluster, Column, Container } from "#web/ui/layout.ts";
import { ExternalLink } from "#web/ui/link.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { Box, styled } from "#web/ui/styled.tsx";

const ICONS = { books: <BookOpen />, courses: <GraduationCap />, community: <Users /> };

export function Resources({
  title,
  lead,
  kinds,
  descriptions,
}: DictionaryProse["resources"]): ReactNode {
  return (
    <Band tone="espresso">
      <Container>
        <SectionHeading title={title} lead={lead} />
        <Box display="grid" gridTemplateColumns={{ md: "repeat(3, 1fr)" }} gap={10}>
          {RESOURCE_KINDS.map((kind) => (
            <Column key={kind} gap={5} paddingTop={4} borderTopWidth="1px" borderColor="edge">
              <Cluster as="h3" textStyle="heading" gap={3}>
                {ICONS[kind]}
                {kinds[kind]}
              </Cluster>
              <Column as="ul" gap={5} aria-label={kinds[kind]}>
                {RESOURCES_BY_KIND[kind].map((id) => {
                  const { name, author, url } = RESOURCES[id];
                  return (
                    <li key={id}>
                      <p lang="en">
                        <styled.cite fontStyle="normal" fontWeight="600">
                          {url ? <ExternalLink href={url}>{name}</ExternalLink> : name}
                        </styled.cite>
                        {author && `, ${author}`}
                      </p>
                      <styled.p color="muted" fontSize="sm">
                        {descriptions[id]}
                      </styled.p>
                    </li>
                  );
                })}
              </Column>
            </Column>
          ))}
        </Box>
      </Container>
    </Band>
  );
}
