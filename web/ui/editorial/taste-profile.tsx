import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { styled } from "#web/ui/styled.tsx";

const MAX_LEVEL = 5;

const Row = styled("div", {
  base: { display: "grid", gridTemplateColumns: "5rem minmax(0, 1fr)", columnGap: 3 },
});

/** Five segments, filled as far as `--filled`. An empty one is thinner as well as paler. */
const Gauge = styled("div", {
  base: {
    height: 2.5,
    marginBlock: 2,
    background:
      "linear-gradient({colors.accent} 0 0) left / var(--filled) 100% no-repeat, linear-gradient({colors.edge} 0 0) left / 100% 1px no-repeat",
    mask: "linear-gradient(to right, #000 calc(100% - 4px), #0000 0) left / 20% 100%",
    printColorAdjust: "exact",
  },
});

export interface Taste {
  readonly name: string;
  /** From 1 to 5. */
  readonly level: number;
  readonly words?: string;
}

/** How strongly a coffee shows each quality. */
export function TasteProfile({ tastes }: { tastes: readonly Taste[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <styled.dl display="grid" gap={3}>
      {tastes.map(({ name, level, words }) => (
        <Row key={name}>
          <styled.dt fontWeight="600">{name}</styled.dt>
          <styled.dd color="muted" fontSize="sm">
            <Gauge
              role="img"
              aria-label={t("level", { level, max: MAX_LEVEL })}
              css={{ "--filled": `${(level / MAX_LEVEL) * 100}%` }}
            />
            {words}
          </styled.dd>
        </Row>
      ))}
    </styled.dl>
  );
}
