import { SlidersHorizontal } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { METHODS } from "#server/domain/school/recipes.ts";
import { FieldGrid } from "#web/features/diary/layout.ts";
import { useNames } from "#web/features/diary/names.ts";
import { Button } from "#web/ui/button.ts";
import { Badge } from "#web/ui/chip.ts";
import { BagField } from "#web/ui/diary/link-fields.tsx";
import { ChoiceField } from "#web/ui/forms/choice-field.tsx";
import { TextField } from "#web/ui/forms/field.tsx";
import { Column } from "#web/ui/layout.ts";
import { SearchField } from "#web/ui/forms/search-field.tsx";
import { Box } from "#web/ui/styled.tsx";
import { type Criteria, RATING_BANDS } from "./criteria.ts";

interface Props {
  criteria: Criteria;
  onChange: (criteria: Criteria) => void;
}

export const Filters = memo(function Filters({ criteria, onChange }: Props): ReactNode {
  const { t } = useTranslation("diary");
  const { methods } = useNames();
  const { search, ...choices } = criteria;
  const count = Object.values(choices).filter(Boolean).length;
  const [isOpen, setOpen] = useState(count > 0);
  const set = (name: keyof Criteria) => (value: string) => onChange({ ...criteria, [name]: value });

  return (
    <Column role="search" aria-label={t("filters.search")} _print={{ display: "none" }}>
      <Box display="flex" gap={2}>
        <SearchField label={t("filters.search")} value={search} onChange={set("search")} />
        <Button
          variant="outline"
          paddingInline={4}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <SlidersHorizontal />
          <Box as="span" srOnly={{ base: true, sm: false }}>
            {t("filters.title")}
          </Box>
          {count > 0 && <Badge tone="accent">{count}</Badge>}
        </Button>
      </Box>
      {isOpen && (
        <FieldGrid css={{ "--field": "11rem" }} padding={4} bg="sunken" borderRadius="lg">
          <ChoiceField
            label={t("fields.methodId")}
            none={t("filters.any")}
            options={METHODS.map((id) => [id, methods[id]])}
            value={criteria.methodId}
            onChange={set("methodId")}
          />
          <BagField none={t("filters.any")} value={criteria.bagId} onChange={set("bagId")} />
          <ChoiceField
            label={t("fields.rating")}
            none={t("filters.any")}
            options={RATING_BANDS.map(({ id }) => [id, t(`filters.ratings.${id}`)])}
            value={criteria.rating}
            onChange={set("rating")}
          />
          {(["from", "to"] as const).map((end) => (
            <TextField
              key={end}
              type="date"
              label={t(`filters.${end}`)}
              hint={end === "from" ? t("filters.zone") : undefined}
              value={criteria[end]}
              onChange={({ target }) => set(end)(target.value)}
            />
          ))}
        </FieldGrid>
      )}
    </Column>
  );
});
