import { type ReactNode, useEffect, useId, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router-dom";
import type { FlavorWheelProse } from "#web/content/flavor-wheel/shape.ts";
import { paths } from "#web/lib/paths.ts";
import { CopyLinkButton } from "#web/ui/copy-link-button.tsx";
import { Card, Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Prose } from "#web/ui/editorial/prose.tsx";
import { styled } from "#web/ui/styled.tsx";
import type { Note } from "./families.ts";

const KINDS = ["origins", "varietals", "varieties"] as const;

const Label = styled("dt", { base: { textStyle: "eyebrow", color: "muted", marginTop: 3 } });

interface Props {
  note: Note;
  /** Offered when no coffee has this flavor. */
  neighbors: readonly Note[];
  headings: FlavorWheelProse["headings"];
}

export function NoteDetail({ note, neighbors, headings }: Props): ReactNode {
  const { t } = useTranslation("wheel");
  const titleId = useId();
  const { key } = useLocation();
  const card = useRef<HTMLDivElement>(null);
  const labels = { ...headings, varieties: t("varieties") };

  useEffect(() => {
    card.current?.scrollIntoView({ block: "nearest" });
  }, [note.id, key]);

  return (
    <Card
      ref={card}
      as="section"
      aria-labelledby={titleId}
      padding={5}
      marginTop={2}
      borderTop="4px solid var(--family)"
      scrollMarginBottom={8}
      animation="fade .2s"
    >
      <styled.h5 id={titleId} textStyle="heading">
        {note.name}
      </styled.h5>
      <dl>
        {(["cup", "from"] as const).map((part) => (
          <div key={part}>
            <Label>{labels[part]}</Label>
            <dd>
              <Prose text={note[part]} />
            </dd>
          </div>
        ))}
        {KINDS.filter((kind) => note.coffees.some((coffee) => coffee.kind === kind)).map((kind) => (
          <div key={kind}>
            <Label>{labels[kind]}</Label>
            <Cluster as="dd" columnGap={4} rowGap={0}>
              {note.coffees
                .filter((coffee) => coffee.kind === kind)
                .map(({ name, path }) => (
                  <Link key={path} to={path}>
                    {name}
                  </Link>
                ))}
            </Cluster>
          </div>
        ))}
      </dl>
      {note.coffees.length === 0 && (
        <Column gap={1} marginTop={3}>
          <styled.p fontSize="sm" color="muted">
            {t("noCoffee")}
          </styled.p>
          <Cluster columnGap={4} rowGap={0}>
            {neighbors.map(({ id, name }) => (
              <Link key={id} to={paths.flavor(id)} replace preventScrollReset>
                {name}
              </Link>
            ))}
          </Cluster>
        </Column>
      )}
      <CopyLinkButton path={paths.flavor(note.id)} marginTop={4} />
    </Card>
  );
}
