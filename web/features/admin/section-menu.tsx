import { useQuery } from "@apollo/client/react";
import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "#web/lib/paths.ts";
import { Badge, ChipLink } from "#web/ui/chip.ts";
import { Box } from "#web/ui/styled.tsx";
import { BacklogDocument } from "./admin.generated.ts";
import { type Section, SECTIONS } from "./sections.ts";

export function SectionMenu({ current }: { current: Section }): ReactNode {
  const { t } = useTranslation("admin");
  const backlog = useBacklog(current);
  return (
    <Box
      as="nav"
      aria-label={t("sectionsLabel")}
      display="flex"
      flexDirection={{ lg: "column" }}
      flexWrap="wrap"
      gap={2}
      css={{ "& svg": { display: { base: "none", sm: "block" } } }}
    >
      {SECTIONS.map(({ id, Icon }) => (
        <ChipLink
          key={id}
          to={paths.adminSection(id)}
          aria-current={id === current.id ? "page" : undefined}
        >
          <Icon />
          {t(`sections.${id}`)}
          {Number(backlog[id]) > 0 && (
            <Badge tone="accent" borderRadius="full" marginLeft="auto">
              {backlog[id]}
            </Badge>
          )}
        </ChipLink>
      ))}
    </Box>
  );
}

/** How much waits in each section, counted again on every move to another. */
function useBacklog(current: Section): Partial<Record<Section["id"], number>> {
  const { data, refetch } = useQuery(BacklogDocument);
  useEffect(() => void refetch(), [current, refetch]);
  return data?.viewer?.admin?.backlog ?? {};
}
