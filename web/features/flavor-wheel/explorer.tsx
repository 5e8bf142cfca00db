import type { ReactNode, SubmitEvent } from "react";
import { useSearchParams } from "react-router-dom";
import { CATEGORY_COLORS } from "#web/content/flavor-wheel/facts.ts";
import type { FlavorWheelProse } from "#web/content/flavor-wheel/shape.ts";
import { useActiveStep } from "#web/lib/course/active-step.ts";
import { Chip } from "#web/ui/chip.ts";
import { Cluster, Column, Container } from "#web/ui/layout.ts";
import { Prose } from "#web/ui/editorial/prose.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { type Family, neighborsOf } from "./families.ts";
import { NoteDetail } from "./note-detail.tsx";
import { flavorChoice, readSelection, type Selection } from "./selection.ts";
import { Wheel } from "./wheel.tsx";

const ID = "wheel";

type Props = Pick<FlavorWheelProse, "wheel" | "headings"> & { families: readonly Family[] };

/** A GET form whose buttons each set one search parameter, so that it works without a script. */
export function Explorer({ families, wheel, headings }: Props): ReactNode {
  const [search, setSearch] = useSearchParams();
  const selection = readSelection(search);
  const family = families.find(({ id }) => id === selection.category);
  const exercise = useActiveStep("wheel");

  function choose({ name, value }: { name: string; value: string }): void {
    if (name === "flavor") exercise.report({ flavorId: value });
    setSearch({ [name]: value }, { replace: true, preventScrollReset: true });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const { submitter } = event.nativeEvent;
    if (submitter instanceof HTMLButtonElement) choose(submitter);
  }

  return (
    <styled.form id={ID} action={`#${ID}`} onSubmit={submit} overflowX="clip">
      <Container
        display="grid"
        gridTemplateColumns={{ base: "minmax(0, 1fr)", md: "auto minmax(0, 1fr)" }}
        gridTemplateRows={{ md: "auto 1fr" }}
        alignItems="start"
        columnGap={10}
        rowGap={6}
        paddingBottom={{ base: 12, md: 20 }}
      >
        <Column gap={2} gridColumn={{ md: "2" }}>
          <styled.h2 textStyle="heading">{wheel.title}</styled.h2>
          <styled.p color="muted">{wheel.text}</styled.p>
        </Column>
        <Box
          display="flex"
          justifyContent="center"
          gridArea={{ md: "1 / 1 / 3" }}
          position={{ md: "sticky" }}
          top={20}
          css={{ "@media (max-width: 357px)": { zoom: "0.88" } }}
        >
          <Wheel families={families} selection={selection} onChoose={choose} />
        </Box>
        {family ? (
          <FamilyPanel family={family} selection={selection} headings={headings} />
        ) : (
          <Overview families={families} />
        )}
      </Container>
    </styled.form>
  );
}

function Overview({ families }: Pick<Props, "families">): ReactNode {
  return (
    <dl>
      {families.map(({ id, name, groups }) => (
        <Box key={id} paddingBlock={4} borderTopWidth="1px">
          <Cluster as="dt" textStyle="subheading">
            <styled.span
              width={3}
              height={3}
              borderRadius="full"
              style={{ background: CATEGORY_COLORS[id] }}
            />
            {name}
          </Cluster>
          <styled.dd color="muted" fontSize="sm" paddingLeft={5}>
            {groups.map((group) => group.name).join(" · ")}
          </styled.dd>
        </Box>
      ))}
    </dl>
  );
}

interface PanelProps extends Pick<Props, "headings"> {
  family: Family;
  selection: Selection;
}

function FamilyPanel({ family, selection, headings }: PanelProps): ReactNode {
  return (
    <Column
      css={{ "--family": CATEGORY_COLORS[family.id] }}
      paddingTop={4}
      borderTop="4px solid var(--family)"
    >
      <styled.h3 textStyle="title">{family.name}</styled.h3>
      <p>
        <Prose text={family.description} />
      </p>
      {family.groups.map((group) => {
        const note = group.notes.find(({ id }) => id === selection.flavor);
        return (
          <Column key={group.id} gap={2} paddingTop={4} borderTopWidth="1px">
            <div>
              <styled.h4 textStyle="subheading">{group.name}</styled.h4>
              <styled.p color="muted" fontSize="sm">
                {group.description}
              </styled.p>
            </div>
            <Cluster>
              {group.notes.map(({ id, name }) => (
                <Chip
                  key={id}
                  type="submit"
                  aria-pressed={id === note?.id}
                  {...flavorChoice(selection, id)}
                >
                  {name}
                </Chip>
              ))}
            </Cluster>
            {note && (
              <NoteDetail note={note} neighbors={neighborsOf(family, group)} headings={headings} />
            )}
          </Column>
        );
      })}
    </Column>
  );
}
