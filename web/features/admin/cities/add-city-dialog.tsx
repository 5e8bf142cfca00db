import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { checkCityName, CITY_NAME_MAX_LENGTH } from "#server/domain/cafes/cities/city-details.ts";
import { fieldErrorsOf } from "#server/domain/validation.ts";
import { Aside } from "#web/features/admin/rows.ts";
import type { Outcome } from "#web/lib/api/outcome.ts";
import { query } from "#web/lib/api/query.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { CountryField } from "#web/ui/forms/country-field.tsx";
import { TextField } from "#web/ui/forms/field.tsx";
import { Form, FormFailure, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { Column } from "#web/ui/layout.ts";
import { ExternalLink } from "#web/ui/link.tsx";
import { TownsDocument, type WantedCityFragment } from "./cities.generated.ts";
import { type Found, NewCityForm } from "./new-city-form.tsx";

interface Props {
  /** The requests that the city will answer. */
  wanted: WantedCityFragment | undefined;
  onAdded: (id: string) => void;
  onClose: () => void;
}

/** First the search for a place by its name, then the choice among those found. */
export function AddCityDialog({ wanted, onAdded, onClose }: Props): ReactNode {
  const { t } = useTranslation(["admin", "cafes", "common"]);
  const [found, setFound] = useState<Found>();

  async function search(asked: Omit<Found, "towns">): Promise<Outcome<Found>> {
    setFound(undefined);
    const answer = await query(TownsDocument, asked).catch(() => undefined);
    const towns = answer?.viewer?.admin?.towns;
    if (towns) return { ok: true, result: { ...asked, towns } };
    return {
      ok: false,
      refusal: undefined,
      title: t("common:errors.failed"),
      description: t("common:errors.tryLater"),
    };
  }

  const form = useForm({
    initial: { name: wanted?.name ?? "", countryCode: wanted?.countryCode ?? "" },
    check: ({ name }) => fieldErrorsOf({ name: checkCityName(name) }),
    submit: search,
    onSuccess: setFound,
  });

  return (
    <Dialog title={t("cities.add")} onClose={onClose}>
      <Column gap={6}>
        <Form state={form}>
          <TextField
            {...form.field("name", { max: CITY_NAME_MAX_LENGTH })}
            label={t("cafes:cities.name")}
            hint={t("cities.nameHint")}
          />
          <CountryField
            {...form.field("countryCode")}
            label={t("cafes:cities.country")}
            none={t("cafes:cities.anyCountry")}
          />
          <FormFailure />
          <SubmitButton variant={found ? "outline" : "solid"}>{t("cities.find")}</SubmitButton>
        </Form>
        {found && <NewCityForm found={found} requestId={wanted?.id} onAdded={onAdded} />}
        <Aside>
          {t("cities.credit")}{" "}
          <ExternalLink href="https://www.geonames.org/" color="inherit">
            GeoNames
          </ExternalLink>{" "}
          (CC BY 4.0)
        </Aside>
      </Column>
    </Dialog>
  );
}
