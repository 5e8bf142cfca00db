import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { checkBox, isCityId } from "#server/domain/cafes/cities/city-details.ts";
import { countryName } from "#server/domain/cafes/cities/countries.ts";
import { toEdges } from "#server/domain/cafes/geo.ts";
import { fieldErrorsOf } from "#server/domain/validation.ts";
import { useAdminWrite } from "#web/features/admin/use-admin-write.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { showToast } from "#web/lib/toasts.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { Choice, Fieldset, TextField } from "#web/ui/forms/field.tsx";
import { Form, FormFailure, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { styled } from "#web/ui/styled.tsx";
import { AddCityDocument, type TownFragment } from "./cities.generated.ts";
import { boxOf, EdgeFields, NO_EDGES } from "./edge-fields.tsx";

/** The places that a search has found. */
export interface Found {
  readonly name: string;
  readonly countryCode: string;
  readonly towns: readonly TownFragment[];
}

interface Props {
  found: Found;
  requestId: string | undefined;
  onAdded: (id: string) => void;
}

/** Adds one of the places found, or if there is none, the area that the admin gives. */
export function NewCityForm({
  found: { name, countryCode, towns },
  requestId,
  onAdded,
}: Props): ReactNode {
  const { t } = useTranslation("admin");
  const locale = useLocale();
  const [add] = useAdminWrite(AddCityDocument, { CONFLICT: t("cities.idTaken") });
  const isUnknown = towns.length === 0;

  const form = useForm({
    initial: { placeId: towns[0]?.placeId, id: "", isHidden: false, edges: NO_EDGES },
    check: ({ id, edges }) =>
      fieldErrorsOf({
        id: id === "" || isCityId(id) ? undefined : "INVALID_CHARACTERS",
        box: isUnknown ? checkBox(boxOf(edges)) : undefined,
      }),
    submit({ placeId, id, isHidden, edges }) {
      const town = towns.find((one) => one.placeId === placeId);
      const place = town
        ? { placeId, countryCode: town.countryCode }
        : { countryCode, box: toEdges(boxOf(edges)) };
      return add({ input: { name, ...place, id: id || null, isHidden, requestId } });
    },
    onSuccess({ city }) {
      showToast({ tone: "success", title: t("cities.added") });
      onAdded(city.id);
    },
  });

  if (isUnknown && countryCode === "")
    return <Notice role="status">{t("cities.unknownAnywhere")}</Notice>;
  return (
    <Form state={form} paddingTop={5} borderTopWidth="1px">
      {isUnknown ? (
        <>
          <Notice role="status">{t("cities.unknown")}</Notice>
          <EdgeFields
            value={form.values.edges}
            error={form.errorOf("box")}
            onChange={(edges) => form.set({ edges })}
          />
        </>
      ) : (
        <Fieldset label={t("cities.which")}>
          {towns.map(({ placeId, population, coordinates, ...town }) => (
            <Choice
              key={placeId}
              type="radio"
              name="placeId"
              label={
                <styled.span paddingBlock={1} lineHeight="1.3">
                  {town.name} · {countryName(town.countryCode, locale)}{" "}
                  <styled.span display="block" fontSize="sm" color="muted">
                    {t("cities.population", { population })} · {coordinates.latitude.toFixed(1)},{" "}
                    {coordinates.longitude.toFixed(1)}
                  </styled.span>
                </styled.span>
              }
              checked={placeId === form.values.placeId}
              onChange={() => form.set({ placeId })}
            />
          ))}
        </Fieldset>
      )}
      <TextField
        {...form.field("id")}
        label={t("cities.id")}
        hint={t("cities.idHint")}
        error={form.errors.id && t("cities.idRule")}
        autoCapitalize="none"
      />
      <Choice
        label={t("cities.keepHidden")}
        checked={form.values.isHidden}
        onChange={({ target }) => form.set({ isHidden: target.checked })}
      />
      <FormFailure />
      <SubmitButton>{t("cities.addThis")}</SubmitButton>
    </Form>
  );
}
