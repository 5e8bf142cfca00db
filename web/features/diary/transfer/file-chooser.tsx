import { FileUp } from "lucide-react";
import { type ReactNode, type Ref, useRef } from "react";
import { useTranslation } from "react-i18next";
import { IMPORT_LIMITS, MEGABYTE } from "#server/domain/diary/files.ts";
import { Caption } from "#web/features/diary/layout.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { useFileDrop } from "#web/features/diary/photos/use-file-drop.ts";
import { Button } from "#web/ui/button.ts";
import { styled } from "#web/ui/styled.tsx";

const SOURCES = ["beanconqueror", "spreadsheet", "beanbelt"] as const;

const DropZone = styled("div", {
  base: {
    display: "grid",
    justifyItems: "center",
    gap: 2,
    paddingBlock: 10,
    paddingInline: 4,
    bg: "surface",
    borderWidth: "1px",
    borderStyle: "dashed",
    borderColor: "edge",
    borderRadius: "lg",
  },
  variants: { isOver: { true: { bg: "accentSoft", borderColor: "accent", borderStyle: "solid" } } },
});

interface Props {
  onFile: (file: File) => void;
  buttonRef: Ref<HTMLButtonElement>;
}

export function FileChooser({ onFile, buttonRef }: Props): ReactNode {
  const { t } = useTranslation("transfer");
  const { number } = useMeasures();
  const input = useRef<HTMLInputElement>(null);
  const take = ([file]: readonly File[]): void => file && onFile(file);
  const { isOver, dropZone } = useFileDrop(take);

  return (
    <>
      <DropZone isOver={isOver} {...dropZone}>
        <Button ref={buttonRef} onClick={() => input.current?.click()}>
          <FileUp />
          {t("import.choose")}
        </Button>
        <Caption css={{ "@media (pointer: coarse)": { display: "none" } }}>
          {t("import.drop")}
        </Caption>
        <input
          ref={input}
          type="file"
          hidden
          onChange={({ target }) => take([...(target.files ?? [])])}
        />
      </DropZone>
      <styled.dl
        display="grid"
        gridTemplateColumns={{ md: "repeat(3, 1fr)" }}
        gap={5}
        marginTop={2}
      >
        {SOURCES.map((source) => (
          <div key={source}>
            <styled.dt fontWeight="600">{t(`formats.${source}`)}</styled.dt>
            <Caption as="dd">{t(`import.sources.${source}`)}</Caption>
          </div>
        ))}
      </styled.dl>
      <Caption fontSize="xs" paddingTop={3} borderTopWidth="1px">
        {t("import.limits", {
          rows: number(IMPORT_LIMITS.rows),
          json: number(IMPORT_LIMITS.jsonBytes / MEGABYTE),
          csv: number(IMPORT_LIMITS.csvBytes / MEGABYTE),
        })}
      </Caption>
    </>
  );
}
