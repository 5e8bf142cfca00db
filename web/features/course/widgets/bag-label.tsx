import { type ReactNode, useState } from "react";
import type { PartId } from "#server/domain/school/course/widgets.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import { Frame, type Part } from "./frame.tsx";

type Id = PartId<"bag-label">;

const WIDE: readonly Id[] = ["origin", "producer", "notes"];

export function BagLabel({ parts }: { parts: Part<Id>[] }): ReactNode {
  const [chosen, choose] = useState<Id>("date");
  return (
    <Frame parts={parts} shown={[chosen]}>
      <Box
        maxWidth="20rem"
        marginInline="auto"
        padding={4}
        bg="#c99a62"
        borderTop="1.25rem double #a87a45"
        borderRadius=".25rem .25rem 1rem 1rem"
      >
        <Box display="grid" gridTemplateColumns="repeat(6, 1fr)" padding={2} bg="surface">
          {parts.map(({ id, label, value }) => (
            <styled.button
              key={id}
              type="button"
              aria-pressed={id === chosen}
              onClick={() => choose(id)}
              gridColumn={`span ${WIDE.includes(id) ? 6 : id === "roast" || id === "date" ? 3 : 2}`}
              padding={1.5}
              borderRadius="sm"
              lineHeight="1.25"
              textAlign="center"
              _hover={{ bg: "sunken" }}
              _pressed={{ bg: "accentSoft", boxShadow: "inset 0 0 0 2px {colors.accent}" }}
            >
              <styled.span display="block" fontSize="xs" color="muted">
                {label}
              </styled.span>{" "}
              <styled.span
                textStyle={id === "origin" ? "heading" : undefined}
                fontSize={id === "origin" ? undefined : "sm"}
                fontWeight="600"
              >
                {value}
              </styled.span>
            </styled.button>
          ))}
        </Box>
      </Box>
    </Frame>
  );
}
