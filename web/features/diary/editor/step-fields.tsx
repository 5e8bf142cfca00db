import { ArrowDown, ArrowUp, Hand, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { RECIPE_FIELDS, STEP_FIELDS } from "#server/domain/diary/recipe.ts";
import { newKey } from "#web/lib/drafts/key.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { showToast } from "#web/lib/toasts.ts";
import { Button } from "#web/ui/button.ts";
import { Chip } from "#web/ui/chip.ts";
import { TextAreaField, TextField } from "#web/ui/forms/field.tsx";
import { NumberField } from "#web/ui/forms/number-field.tsx";
import type { FormState } from "#web/ui/forms/use-form.ts";
import { Card, Cluster, Column } from "#web/ui/layout.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import { type RecipeForm, type StepForm, toStepForm } from "./recipe-form.ts";

export function StepFields({ form }: { form: FormState<RecipeForm> }): ReactNode {
  const { t } = useTranslation("diary");
  const locale = useLocale();
  const list = useRef<HTMLDivElement>(null);
  const { steps } = form.values;

  /** The errors name steps by their places, which are about to change. */
  function rearrange(next: readonly StepForm[], focusAt: number, selector: string): void {
    flushSync(() => {
      form.clearErrors();
      form.set({ steps: next });
    });
    const step = list.current?.children[Math.min(focusAt, next.length - 1)];
    (
      step?.querySelector<HTMLElement>(`${selector}:enabled`) ??
      step?.querySelector("button:enabled")
    )?.focus();
  }

  function move(index: number, step: StepForm, by: number): void {
    rearrange(
      steps.toSpliced(index, 1).toSpliced(index + by, 0, step),
      index + by,
      `[data-move="${by}"]`,
    );
  }

  function remove(index: number): void {
    rearrange(steps.toSpliced(index, 1), index, "button");
    showToast({
      tone: "success",
      title: t("editor.stepRemoved"),
      onUndo: () => form.set({ steps }),
    });
  }

  return (
    <>
      <Column ref={list} as="ol" gap={3}>
        {steps.map((step, index) => (
          <Card key={step.key} as="li" padding={4} paddingTop={2}>
            <Column role="group" aria-label={t("editor.step", { number: index + 1 })} gap={3}>
              <Cluster gap={0} marginRight={-2} marginBottom={-2}>
                <styled.p flex="1" textStyle="eyebrow" color="accent">
                  {t("editor.step", { number: index + 1 })}
                </styled.p>
                {([-1, 1] as const).map((by) => (
                  <Button
                    key={by}
                    variant="ghost"
                    size="icon"
                    data-move={by}
                    aria-label={t(by < 0 ? "editor.moveUp" : "editor.moveDown")}
                    disabled={!steps[index + by]}
                    onClick={() => move(index, step, by)}
                  >
                    {by < 0 ? <ArrowUp /> : <ArrowDown />}
                  </Button>
                ))}
                <Button
                  variant="ghost"
                  size="icon"
                  aria-label={t("editor.removeStep")}
                  disabled={steps.length === 1}
                  onClick={() => remove(index)}
                >
                  <Trash2 />
                </Button>
              </Cluster>
              <Step form={form} step={step} index={index} />
            </Column>
          </Card>
        ))}
      </Column>
      {steps.length < RECIPE_FIELDS.steps.maxCount && (
        <Button
          variant="outline"
          onClick={() =>
            rearrange([...steps, toStepForm({}, newKey(), locale)], steps.length, "input")
          }
        >
          <Plus />
          {t("editor.addStep")}
        </Button>
      )}
    </>
  );
}

function Step({
  form,
  step,
  index,
}: {
  form: FormState<RecipeForm>;
  step: StepForm;
  index: number;
}): ReactNode {
  const { t } = useTranslation("diary");
  const set = (changes: Partial<StepForm>): void =>
    form.set({ steps: form.values.steps.with(index, { ...step, ...changes }) });
  const path = (name: keyof typeof STEP_FIELDS): string => `steps.${index}.${name}`;
  const [leastGrams, mostGrams] = STEP_FIELDS.toGrams.range;
  const [, mostSeconds] = STEP_FIELDS.seconds.range;
  const timeError = form.errors[path("seconds")] && t("editor.badTime");

  function text(name: "title" | "notes"): ReactNode {
    const Control = name === "notes" ? TextAreaField : TextField;
    return (
      <Control
        label={t(`editor.stepFields.${name}`)}
        placeholder={index === 0 ? t(`editor.examples.${name}`) : undefined}
        autoComplete="off"
        value={step[name]}
        error={form.errorOf(path(name), { max: STEP_FIELDS[name].maxLength })}
        onChange={({ target }: { target: { value: string } }) => set({ [name]: target.value })}
      />
    );
  }

  return (
    <>
      {text("title")}
      <Box display="grid" gridTemplateColumns="1fr 1fr 1.3fr" alignItems="start" gap={2}>
        {(["minute", "second"] as const).map((unit) => (
          <NumberField
            key={unit}
            label={t(`fields.${unit}`)}
            min={0}
            max={unit === "minute" ? mostSeconds / 60 : mostSeconds}
            disabled={step.waitsForTap}
            _disabled={{ bg: "sunken", borderColor: "line" }}
            {...(timeError && { "aria-invalid": true })}
            value={step.waitsForTap ? "" : step[unit]}
            onChange={(typed) => set({ [unit]: typed })}
          />
        ))}
        <NumberField
          label={t("editor.stepFields.toGrams")}
          unit="g"
          min={leastGrams}
          max={mostGrams}
          {...(form.errors[path("toGrams")] && { "aria-invalid": true })}
          value={step.toGrams}
          onChange={(toGrams) => set({ toGrams })}
        />
      </Box>
      {[timeError, form.errors[path("toGrams")] === "OUT_OF_RANGE" && t("editor.weightFalls")].map(
        (error) =>
          error && (
            <styled.p key={error} role="alert" fontSize="sm" color="bad">
              {error}
            </styled.p>
          ),
      )}
      <Chip
        alignSelf="start"
        aria-pressed={step.waitsForTap}
        onClick={() => set({ waitsForTap: !step.waitsForTap })}
      >
        <Hand />
        {t("editor.waitsForTap")}
      </Chip>
      {text("notes")}
    </>
  );
}
