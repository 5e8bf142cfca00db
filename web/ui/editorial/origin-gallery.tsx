import type { ReactNode } from "react";
import { paths } from "#web/lib/paths.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";

const Gallery = styled("ul", {
  base: {
    display: "grid",
    gridTemplateColumns: {
      base: "repeat(2, minmax(0, 1fr))",
      md: "repeat(4, minmax(0, 1fr))",
      lg: "repeat(auto-fit, minmax(7rem, 1fr))",
    },
    gap: { base: 3, md: 5 },
  },
});

const Entry = styled(Link, {
  base: {
    display: "grid",
    gridTemplateColumns: { base: "2.75rem 1fr", md: "1fr" },
    alignItems: "center",
    gap: 2,
    fontSize: { base: "sm", md: "md" },
    fontWeight: "600",
    lineHeight: "1.25",
  },
});

/** Origins by their landscapes, each leading to its page. */
export function OriginGallery({
  origins,
}: {
  origins: readonly { id: string; country: string }[];
}): ReactNode {
  return (
    <Gallery>
      {origins.map(({ id, country }) => (
        <li key={id}>
          <Entry to={paths.origin(id)} variant="plain">
            <Illustration
              name={`origins/${id}`}
              alt=""
              aspectRatio={{ base: "1", md: "4 / 3" }}
              borderRadius="md"
            />
            {country}
          </Entry>
        </li>
      ))}
    </Gallery>
  );
}
