import { chakra } from "@chakra-ui/react";
import { Repeat } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isBrewMethod } from "#server/domain/school/recipes.ts";
import { FAULTS } from "#server/domain/school/troubleshooting.ts";
import type { EntryFragment } from "#web/features/diary/entry.generated.ts";
import { type EntrySource, recipeOf } from "#web/features/diary/form/fields.ts";
import { useStartEntry } from "#web/features/diary/drafts/use-start-entry.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { useVocabulary } from "#web/features/diary/vocabulary.ts";
import { paths } from "#web/lib/paths.ts";
import { Button } from "#web/ui/button.ts";
import { Spread } from "#web/ui/editorial/elements.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import type { RemedyFragment } from "./insights.generated.ts";

/** Each quantity's field in an entry, and the measure that writes it. */
const QUANTITIES = {
  CELSIUS: ["celsius", "temperature"],
  DOSE_GRAMS: ["doseGrams", "grams"],
  SECONDS: ["seconds", "duration"],
  WATER_GRAMS: ["waterGrams", "grams"],
  YIELD_GRAMS: ["yieldGrams", "grams"],
} as const;

interface Props {
  entry: EntryFragment;
  /** Null after a balanced cup. */
  remedy: RemedyFragment | null;
}

function remedied({ entry, remedy }: Props): EntrySource {
  const { change, grindChange, adjustmentId } = remedy ?? {};
  return {
    ...recipeOf(entry),
    ...(change && { [QUANTITIES[change.quantity][0]]: change.to }),
    ...(grindChange && { grindId: grindChange.toId }),
    // Only the member knows what their grinder's next setting is called.
    ...(adjustmentId?.startsWith("grind-") && { grinderSetting: null }),
  };
}

export function NextBrew({ entry, remedy }: Props): ReactNode {
  const { t } = useTranslation("diary");
  const { adjustments, advice, tastes, methods } = useVocabulary();
  const { date } = useMeasures();
  const startEntry = useStartEntry();
  const method = isBrewMethod(entry.methodId) ? entry.methodId : undefined;
  const fault = FAULTS.find((each) => each === remedy?.faultId);

  return (
    <Spread
      wide="first"
      alignItems="center"
      padding={{ base: 5, md: 8 }}
      bg="sunken"
      borderRadius="lg"
    >
      <Column gap={3} overflowWrap="anywhere">
        <chakra.h4 textStyle="heading" color="accent">
          {remedy ? adjustments[remedy.adjustmentId] : t("insights.next.keep")}
        </chakra.h4>
        {remedy && <Change {...remedy} />}
        <p>{remedy ? advice[remedy.adjustmentId] : t("insights.next.keepAdvice")}</p>
        <chakra.p color="muted">
          {t("insights.next.reason", {
            title: entry.title,
            method: methods[method ?? ""],
            date: date(entry.brewedAt),
            taste: tastes[fault ?? "balanced"],
          })}
        </chakra.p>
        <Cluster gap={4} marginTop={1}>
          <Button size="sm" onClick={() => startEntry(remedied({ entry, remedy }))}>
            <Repeat />
            {t(remedy ? "insights.next.apply" : "entries.brewAgain")}
          </Button>
          {fault && <Link to={paths.remedy({ method, fault })}>{t("insights.next.why")}</Link>}
        </Cluster>
      </Column>
      {method && (
        <Illustration name={`methods/${method}`} alt="" borderRadius="md" hideBelow="md" />
      )}
    </Spread>
  );
}

/** The member's own number or grind, before and after. */
function Change({ change, grindChange }: RemedyFragment): ReactNode {
  const { t } = useTranslation("diary");
  const { grinds } = useVocabulary();
  const measures = useMeasures();

  function words(): Record<"label" | "from" | "to", string | undefined> | null {
    if (grindChange) {
      const { fromId, toId } = grindChange;
      return { label: t("fields.grindId"), from: grinds[fromId], to: grinds[toId] };
    }
    if (!change) return null;
    const [field, measure] = QUANTITIES[change.quantity];
    const write = measures[measure];
    return { label: t(`fields.${field}`), from: write(change.from), to: write(change.to) };
  }

  const values = words();
  return values && <chakra.p textStyle="subheading">{t("insights.next.change", values)}</chakra.p>;
}
