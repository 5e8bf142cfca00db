import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_NAMES, LOCALES } from "#server/domain/locales.ts";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { Button } from "#web/ui/button.ts";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { ChoiceField } from "#web/ui/forms/choice-field.tsx";
import { Column } from "#web/ui/layout.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import { ActivityList } from "./activity/activity-list.tsx";
import type { ActivityPageFragment } from "./activity/activity.generated.ts";
import { type Filter, NO_FILTER } from "./activity/filter.ts";
import { KindChips } from "./activity/kind-chips.tsx";
import { ActivityDocument } from "./community-page.generated.ts";

interface Props {
  /** With no filter. */
  firstPage: ActivityPageFragment;
  cities: [id: string, name: string][];
  filter: Filter;
  onChange: (change: Partial<Filter>) => void;
}

export function Feed({ firstPage, cities, filter, onChange }: Props): ReactNode {
  const { t } = useTranslation("community");
  const locale = toApiLocale(useLocale());
  const { kind, city: cityId, language } = filter;
  const query = usePagedQuery(
    ActivityDocument,
    { locale, kind, cityId, language: language && toApiLocale(language) },
    ({ activity }) => activity,
  );

  return (
    <Column as="section" gap={5}>
      <styled.h2 textStyle="heading">{t("feed.title")}</styled.h2>
      <Box display="grid" gridTemplateColumns="repeat(2, minmax(0, 16rem))" gap={3}>
        <ChoiceField
          label={t("filter.city")}
          none={t("filter.everywhere")}
          options={cities}
          value={cityId ?? ""}
          onChange={(id) => onChange({ city: id || undefined })}
        />
        <ChoiceField
          label={t("filter.language")}
          none={t("filter.anyLanguage")}
          options={LOCALES.map((one) => [one, LANGUAGE_NAMES[one]])}
          value={language ?? ""}
          onChange={(one) => onChange({ language: LOCALES.find((locale) => locale === one) })}
        />
      </Box>
      <KindChips value={kind} onChange={(kind) => onChange({ kind })} />
      <ActivityList
        query={query}
        firstPage={(kind ?? cityId ?? language) ? undefined : firstPage}
        empty={
          <EmptyState
            message={t(kind === "RECIPE" && cityId ? "feed.recipesHaveNoCity" : "feed.none")}
          >
            <Button variant="outline" onClick={() => onChange(NO_FILTER)}>
              {t("feed.showAll")}
            </Button>
          </EmptyState>
        }
      />
    </Column>
  );
}
