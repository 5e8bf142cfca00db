import { SlidersHorizontal, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { checkRecipe, type Recipe, RECIPE_FIELDS } from "#server/domain/diary/recipe.ts";
import { TemperatureField } from "#web/features/diary/form/temperature-field.tsx";
import { Caption, FieldGrid } from "#web/features/diary/layout.ts";
import { type Names, useNames } from "#web/features/diary/names.ts";
import { PlainControl } from "#web/features/diary/plain/control.tsx";
import { RecordForm } from "#web/features/diary/saving/record-form.tsx";
import { useRecordDraft } from "#web/features/diary/saving/use-record-draft.ts";
import { useDiaryToasts } from "#web/features/diary/use-diary-toasts.ts";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import type { OwnRecipe } from "#web/lib/diary/records.ts";
import { AS_WRITTEN, setupStore } from "#web/lib/diary/setup.ts";
import { useChanges } from "#web/lib/diary/use-changes.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { useScale } from "#web/lib/storage/use-scale.ts";
import { useGoOn } from "#web/lib/navigation/use-go-on.ts";
import { PourChart } from "#web/ui/diary/pour-chart.tsx";
import { Confirm } from "#web/ui/feedback/confirm.tsx";
import { Fold } from "#web/ui/forms/fold.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { Column, StickyActions } from "#web/ui/layout.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import { AmountFields } from "./amount-fields.tsx";
import { fromForm, type PlainName, type RecipeForm, toForm } from "./recipe-form.ts";
import { StepFields } from "./step-fields.tsx";

export interface Source {
  /** Tells its draft from those of other sources. */
  readonly name: string;
  readonly recipe?: OwnRecipe;
  readonly template?: Partial<Recipe>;
}

export function RecipeEditor({ name, recipe, template }: Source): ReactNode {
  const { t } = useTranslation("diary");
  const locale = useLocale();
  const { member } = useAuth();
  const { methods, grinds } = useNames();
  const toasts = useDiaryToasts();
  const changes = useChanges();
  const goOn = useGoOn();
  const [scale] = useState(useScale()[0]);
  const leaveFor = (path: string): void => void goOn(path, { replace: true });

  const draft = useRecordDraft<"RECIPE", RecipeForm>({
    kind: "RECIPE",
    name: `recipe.${name}`,
    record: recipe,
    template,
    toForm: (values) => toForm(values, locale, scale),
    fromForm: (typed) => fromForm(typed, locale),
    words: { saved: t("editor.saved"), failed: t("editor.saveFailed") },
  });
  const form = useForm({
    store: draft,
    check: (typed) => checkRecipe(fromForm(typed, locale)),
    submit: () => draft.save(),
    onSuccess(id) {
      // Amounts that the timer remembers would hide the edit.
      const setup = setupStore(member?.id ?? "", id);
      const remembered = setup.read();
      setup.write(remembered && { ...remembered, ...AS_WRITTEN });
      leaveFor(paths.ownRecipe(id));
    },
    onFailure: toastOutcome,
  });
  const { values } = form;
  const steps = fromForm(values, locale).steps.map(({ seconds, toGrams }) => ({
    seconds: seconds === null ? null : Math.max(0, seconds || 0),
    toGrams: toGrams && toGrams > 0 ? toGrams : null,
  }));

  const control = (one: PlainName, names?: Names): ReactNode => (
    <PlainControl
      form={form}
      name={one}
      field={RECIPE_FIELDS[one]}
      label={t(`editor.fields.${one}`)}
      names={names}
    />
  );

  function remove({ id }: OwnRecipe): void {
    draft.discard();
    changes.remove("RECIPE", id);
    setupStore(member?.id ?? "", id).write(null);
    toasts.succeeded(t("editor.deleted"));
    leaveFor(paths.guidedBrews);
  }

  return (
    <RecordForm
      kind="RECIPE"
      draft={draft}
      form={form}
      Actions={StickyActions}
      onCancel={() => leaveFor(recipe ? paths.ownRecipe(recipe.id) : paths.guidedBrews)}
    >
      <Box
        display="grid"
        gridTemplateColumns={{ base: "minmax(0, 1fr)", md: "repeat(2, minmax(0, 1fr))" }}
        alignItems="start"
        columnGap={14}
        rowGap={4}
        css={{ "& *": { scrollMarginBlock: "13rem 6rem" } }}
      >
        <Column>
          {!member && <Caption>{t("editor.inBrowser")}</Caption>}
          {control("name")}
          {control("methodId", methods)}
          <AmountFields form={form} />
          <Fold
            Icon={SlidersHorizontal}
            title={t("editor.more")}
            isWanted={[
              values.iceGrams,
              values.bypassGrams,
              values.temperature,
              values.grindId,
              values.notes,
            ].some(Boolean)}
          >
            <TemperatureField value={values} onChange={form.set} />
            {control("grindId", grinds)}
            <FieldGrid holds="numbers">
              {control("iceGrams")}
              {control("bypassGrams")}
            </FieldGrid>
            {control("notes")}
          </Fold>
        </Column>
        <Column gap={3}>
          <styled.h2 textStyle="heading">{t("editor.fields.steps")}</styled.h2>
          <Box
            position="relative"
            bg="paper"
            paddingBottom={2}
            zIndex="1"
            css={{ "@media (min-height: 36rem)": { position: "sticky", top: "4rem" } }}
          >
            <PourChart steps={steps} />
            {!steps.some(({ toGrams }) => toGrams) && (
              <Caption position="absolute" top={4}>
                {t("editor.emptyChart")}
              </Caption>
            )}
          </Box>
          <StepFields form={form} />
        </Column>
      </Box>
      {recipe && (
        <Box marginBottom={4}>
          <Confirm
            question={`${t("editor.deleteQuestion")} ${member ? t("editor.deleteShared") : ""}`}
            yes={t("deleteForGood")}
            no={t("keep")}
            onConfirm={() => remove(recipe)}
          >
            <Trash2 />
            {t("editor.delete")}
          </Confirm>
        </Box>
      )}
    </RecordForm>
  );
}
