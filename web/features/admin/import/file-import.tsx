import { FileUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { BRAND_IDS, BRANDS } from "#server/domain/cafes/brands/brands.ts";
import { pickText } from "#server/domain/locales.ts";
import type { ImportReport } from "#server/domain/cafes/import.ts";
import { SelectChoice } from "#web/features/admin/choices.tsx";
import { CityField } from "#web/features/admin/city-field.tsx";
import { useFirstCityId } from "#web/features/admin/use-cities.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Button } from "#web/ui/button.ts";
import { Column, StickyActions } from "#web/ui/layout.ts";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import { ListChoices } from "./list-choices.tsx";
import { FailureNotice, Outcome } from "./outcome.tsx";
import { Sample } from "./sample.tsx";
import { type Failure, type Upload, upload } from "./upload.ts";

type Form = Omit<Upload, "file"> & Partial<Upload>;

const FileBox = styled("label", {
  base: {
    position: "relative",
    display: "flex",
    alignItems: "center",
    justifyContent: "center",
    gap: 2,
    minHeight: 20,
    padding: 4,
    border: "1px dashed",
    borderColor: "edge",
    borderRadius: "md",
    fontWeight: "600",
    overflowWrap: "anywhere",
    _hover: { bg: "sunken" },
    _focusWithin: { outline: "2px solid", outlineColor: "accent" },
    // The browser's own control is worded in the browser's language.
    "& input": { position: "absolute", inset: 0, width: "full", opacity: 0, cursor: "pointer" },
  },
});

/** Nothing is saved until a preview of the choices as they stand is accepted. */
export function FileImport(): ReactNode {
  const { t } = useTranslation(["admin", "cafes", "reading"]);
  const locale = useLocale();
  const [form, setForm] = useState<Form>({
    city: useFirstCityId(),
    brand: "",
    date: "",
    choices: {},
  });
  const [isBusy, setBusy] = useState(false);
  const [last, setLast] = useState<{
    form: Form;
    isPreview: boolean;
    answer: ImportReport | Failure;
  }>();

  async function send(next: Form, isPreview: boolean): Promise<void> {
    setForm(next);
    if (!next.file) return;
    setBusy(true);
    if (next.file !== last?.form.file) setLast(undefined);
    setLast({
      form: next,
      isPreview,
      answer: await upload({ ...next, file: next.file }, isPreview),
    });
    setBusy(false);
  }
  const preview = (change: Partial<Form>): void => void send({ ...form, ...change }, true);

  const report = last && !("code" in last.answer) ? last.answer : undefined;
  const failure = last && "code" in last.answer ? last.answer : undefined;
  const isDone = report && !last?.isPreview;
  const isPreviewed = report && last?.form === form;

  return (
    <styled.fieldset disabled={isBusy} display="grid" gap={4} minWidth={0}>
      <Box display="grid" gridTemplateColumns={{ sm: "1fr 1fr" }} gap={3}>
        <CityField value={form.city} onChange={(city) => preview({ city })} />
        <SelectChoice
          label={t("cafes:filters.brand")}
          options={["", ...BRAND_IDS] as const}
          labelOf={(id) => (id ? (pickText(BRANDS[id].name, locale) ?? id) : t("import.anyBrand"))}
          value={form.brand}
          onChange={(brand) => preview({ brand })}
        />
      </Box>
      <FileBox>
        <FileUp />
        {form.file?.name ?? t("import.choose")}
        <input
          type="file"
          title=""
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) preview({ file, date: "", choices: {} });
            // So that the same file, once mended, can be chosen again.
            target.value = "";
          }}
        />
      </FileBox>

      <Column aria-live="polite" _empty={{ display: "none" }}>
        {isBusy && <Loading label={t("import.reading")} />}
        {!isBusy && failure && <FailureNotice {...failure} />}
        {!isBusy && report && (
          <>
            <Notice tone={isDone ? "good" : "neutral"}>
              {isDone ? t("import.done") : t("import.preview")}
            </Notice>
            <Outcome {...report} />
          </>
        )}
      </Column>

      {last && !isDone && (
        <>
          {report && <Sample shops={report.sample} />}
          <ListChoices
            reading={report ?? failure?.reading}
            choices={form.choices}
            date={form.date}
            onChange={(change) => setForm({ ...form, ...change })}
            onReread={(choices) => preview({ choices })}
          />
          <StickyActions bg="surface">
            {isPreviewed && report.sample.length > 0 ? (
              <Button key="apply" onClick={() => void send(form, false)}>
                {t("import.apply")}
              </Button>
            ) : (
              <Button key="update" onClick={() => preview({})}>
                {t("reading:update")}
              </Button>
            )}
          </StickyActions>
        </>
      )}
    </styled.fieldset>
  );
}
