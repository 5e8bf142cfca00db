import type { ReactNode } from "react";
import { VARIETAL_IDS } from "#server/domain/school/coffees.ts";
import { QUALITIES, VARIETALS } from "#web/content/varietals/facts.ts";
import { paths } from "#web/lib/paths.ts";
import { Band, Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { Stars } from "#web/ui/stars.tsx";
import { styled } from "#web/ui/styled.tsx";
import type { VarietalsData } from "./load-varietals.ts";

const Table = styled("table", {
  base: {
    width: "full",
    "& tr": { borderBottomWidth: "1px" },
    "& th": { textAlign: "left" },
    _print: { breakInside: "avoid" },
    "& thead th": { color: "muted", fontSize: "xs" },
    "& tbody th": { textStyle: "heading" },
    md: {
      "& :is(th, td)": { paddingBlock: 5 },
      "& thead th": { paddingBlock: 3, textStyle: "eyebrow" },
    },
    // A name takes a line of its own, which leaves room for all four columns of stars.
    mdDown: {
      "& tr": { display: "grid", gridTemplateColumns: "repeat(4, 1fr)", paddingBlock: 3 },
      "& thead th:first-of-type": { srOnly: true },
      "& tbody th": { gridColumn: "1 / -1", paddingBottom: 2 },
      "& td": { fontSize: ".625rem" },
    },
  },
});

export function Comparison({ prose }: Pick<VarietalsData, "prose">): ReactNode {
  const { title, lead, varietalHeading } = prose.comparison;
  return (
    <Band id="comparison" tone="espresso">
      <Container>
        <SectionHeading title={title} lead={lead} />
        <Table aria-label={title}>
          <thead>
            <tr>
              <th scope="col">{varietalHeading}</th>
              {QUALITIES.map((quality) => (
                <th key={quality} scope="col">
                  {prose.qualities[quality]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {VARIETAL_IDS.map((id) => (
              <tr key={id}>
                <th scope="row">
                  <Link to={paths.varietal(id)} variant="plain">
                    {prose.varietals[id].name}
                  </Link>
                </th>
                {QUALITIES.map((quality) => (
                  <td key={quality}>
                    <Stars value={VARIETALS[id].ratings[quality]} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      </Container>
    </Band>
  );
}
