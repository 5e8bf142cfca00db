import { useQuery } from "@apollo/client/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { METHOD_NAMES } from "#server/domain/diary/names.ts";
import { METHODS } from "#server/domain/school/recipes.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Select } from "#web/ui/forms/input.ts";
import { SearchField } from "#web/ui/forms/search-field.tsx";
import { Box } from "#web/ui/styled.tsx";
import type { Criteria } from "./criteria.ts";
import { RecipeBrewersDocument } from "./shared.generated.ts";

interface Props {
  criteria: Criteria;
  onChange: (changes: Partial<Criteria>) => void;
}

export function Filters({ criteria: { q, method, brewer }, onChange }: Props): ReactNode {
  const { t } = useTranslation("recipes");
  const locale = useLocale();
  const { data } = useQuery(RecipeBrewersDocument, { variables: { methodId: method || null } });
  const names = data?.recipeBrewers.map(({ name }) => name) ?? [];
  // A link may name a rarer brewer, or another spelling.
  const brewers = brewer === "" || names.includes(brewer) ? names : [brewer, ...names];

  return (
    <Box
      role="search"
      display="grid"
      gridTemplateColumns={{
        base: "minmax(0, 1fr)",
        md: "minmax(0, 2fr) repeat(2, minmax(0, 1fr))",
      }}
      gap={3}
    >
      <SearchField
        label={t("browse.search")}
        value={q}
        onChange={(text) => onChange({ q: text })}
      />
      <Select
        aria-label={t("browse.method")}
        value={method}
        onChange={({ target }) => onChange({ method: target.value, brewer: "" })}
      >
        <option value="">{t("browse.anyMethod")}</option>
        {METHODS.map((id) => (
          <option key={id} value={id}>
            {METHOD_NAMES[id][locale]}
          </option>
        ))}
      </Select>
      <Select
        aria-label={t("brewer")}
        value={brewer}
        onChange={({ target }) => onChange({ brewer: target.value })}
      >
        <option value="">{t("browse.anyBrewer")}</option>
        {brewers.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </Select>
    </Box>
  );
}
