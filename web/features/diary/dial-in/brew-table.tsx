import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import { extractionOf } from "#server/domain/diary/extraction.ts";
import type { Repeat } from "#web/features/diary/advice/repeat.ts";
import { TasteBadges } from "#web/features/diary/entries/entry-labels.tsx";
import { TastePicker } from "#web/features/diary/form/taste-picker.tsx";
import { Caption } from "#web/features/diary/layout.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { PlainControl } from "#web/features/diary/plain/control.tsx";
import { clockTime } from "#server/domain/clock-time.ts";
import type { Entry } from "#web/lib/diary/records.ts";
import { Button } from "#web/ui/button.ts";
import { Form, SubmitButton } from "#web/ui/forms/form.tsx";
import { Input } from "#web/ui/forms/input.ts";
import { StarPicker } from "#web/ui/forms/star-picker.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { columnsFor, useNextRow } from "./use-next-row.ts";

const LATEST = 10;

const Table = styled("table", {
  base: {
    width: "full",
    tableLayout: "fixed",
    fontVariantNumeric: "tabular-nums",
    overflowWrap: "anywhere",
    "& th, & td": { paddingBlock: 2, paddingInline: 0.5, textAlign: "center" },
    "& thead th": {
      fontSize: "xs",
      fontWeight: "600",
      color: "muted",
      verticalAlign: "bottom",
      lineHeight: "1.2",
    },
    "& [data-changed=true]": { fontWeight: "700" },
    "& tbody tr, & tfoot tr": { borderTopWidth: "1px" },
    "& tr > :first-child": { width: 6, textAlign: "start", color: "muted" },
    "& tr > :last-child": { width: "24%" },
  },
});

interface Props {
  /** The earliest first. */
  brews: readonly Entry[];
  /** What the last row is filled in with. */
  next: Partial<Repeat>;
}

export function BrewTable({ brews, next }: Props): ReactNode {
  const { t } = useTranslation(["diary", "common"]);
  const { number, percent, date, temperature } = useMeasures();
  const [showsAll, setShowsAll] = useState(false);
  const form = useNextRow(next);
  const columns = columnsFor(next.methodId);
  const hidden = showsAll ? 0 : Math.max(0, brews.length - LATEST);

  function cellOf(entry: Entry, name: (typeof columns)[number]): string {
    const value = entry[name];
    if (typeof value !== "number") return value ?? "–";
    return name === "seconds" && value >= 100 ? clockTime(value) : number(value);
  }

  /** A phone has no room for its column, so it is shown where it changes. */
  function newTemperature({ celsius }: Partial<Repeat>, before: Entry | undefined): ReactNode {
    if (typeof celsius !== "number" || celsius === before?.celsius) return null;
    return <styled.b fontSize="xs">{temperature(celsius)}</styled.b>;
  }

  return (
    <Form state={form} aria-label={t("dialIn.next")}>
      {hidden > 0 && (
        <Button variant="ghost" size="sm" onClick={() => setShowsAll(true)}>
          {t("dialIn.earlier", { count: hidden })}
        </Button>
      )}
      <Table>
        <styled.caption srOnly>{t("dialIn.table")}</styled.caption>
        <thead>
          <tr>
            <th scope="col">#</th>
            {columns.map((name) => (
              <th key={name} scope="col">
                {t(`dialIn.columns.${name}`)}
              </th>
            ))}
            <th scope="col">{t("dialIn.columns.taste")}</th>
          </tr>
        </thead>
        <tbody>
          {brews.slice(hidden).map((entry, index) => {
            const [extraction, above] = [extractionOf(entry), brews[hidden + index - 1]];
            return (
              <tr key={entry.id}>
                <th scope="row" title={date(entry.brewedAt)}>
                  {hidden + index + 1}
                </th>
                {columns.map((name) => (
                  <td key={name} data-changed={above && above[name] !== entry[name]}>
                    {cellOf(entry, name)}
                  </td>
                ))}
                <td>
                  <Cluster justifyContent="center" gap={1.5} rowGap={0} fontSize="xs">
                    {newTemperature(entry, above)}
                    <TasteBadges entry={entry} />
                    {entry.rating !== null && (
                      <span
                        role="img"
                        aria-label={t("common:stars", { count: entry.rating })}
                      >{`★${entry.rating}`}</span>
                    )}
                    {extraction !== null && (
                      <span title={t("fields.extraction")}>{percent(extraction / 100, 1)}</span>
                    )}
                  </Cluster>
                </td>
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{brews.length + 1}</th>
            {columns.map((name) => {
              const { error, ...control } = form.field(name);
              return (
                <td key={name}>
                  <Input
                    {...control}
                    aria-label={t(`dialIn.columns.${name}`)}
                    aria-invalid={error !== undefined}
                    inputMode={
                      /^[\d.,]*$/u.test(next.grinderSetting ?? "") || name !== "grinderSetting"
                        ? "decimal"
                        : "text"
                    }
                    autoComplete="off"
                    paddingInline={0.5}
                    textAlign="center"
                  />
                </td>
              );
            })}
            <td>{newTemperature(next, brews.at(-1))}</td>
          </tr>
        </tfoot>
      </Table>
      {columns.map((name) => {
        const field = ENTRY_FIELDS[name];
        const [min, max] = "range" in field ? field.range : [0, field.maxLength];
        const error = form.errorOf(name, { min, max });
        return (
          error && (
            <Caption key={name} role="alert" color="bad">
              {t("photos.problem", { name: t(`dialIn.columns.${name}`), message: error })}
            </Caption>
          )
        );
      })}
      <TastePicker value={form.values.tasteIds} onChange={(tasteIds) => form.set({ tasteIds })} />
      <Cluster
        justifyContent="space-between"
        alignItems="end"
        css={{ "& > :last-child": { width: "6.5rem" } }}
      >
        <StarPicker
          label={t("fields.rating")}
          value={form.values.rating}
          onChange={(rating) => form.set({ rating })}
        />
        <PlainControl
          form={form}
          name="tdsPercent"
          field={ENTRY_FIELDS.tdsPercent}
          label={t("fields.tdsPercent")}
        />
      </Cluster>
      <SubmitButton alignSelf={{ sm: "start" }}>
        <Plus />
        {t("dialIn.add")}
      </SubmitButton>
    </Form>
  );
}
