import { Box } from "@chakra-ui/react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "#web/lib/paths.ts";
import { query } from "#web/lib/api/query.ts";
import { Badge, ChipLink } from "#web/ui/chip.ts";
import { BacklogDocument } from "./admin.generated.ts";
import { useRevision } from "./revision.tsx";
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

/** How much waits in each section, counted again after every action and move. */
function useBacklog(current: Section): Partial<Record<Section["id"], number>> {
  const { revision } = useRevision();
  const [backlog, setBacklog] = useState({});
  useEffect(() => {
    query(BacklogDocument, {}).then(
      ({ viewer }) => setBacklog(viewer?.admin?.backlog ?? {}),
      () => setBacklog({}),
    );
  }, [current, revision]);
  return backlog;
}
