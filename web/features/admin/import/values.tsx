import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PassedOverValue, SomeValues, ValueChange } from "#server/domain/cafes/import.ts";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { Changes } from "#web/features/admin/log/changes.tsx";
import { Aside } from "#web/features/admin/rows.ts";
import { useShopFieldWords } from "#web/features/admin/shop-form/field-words.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";

/** A list of more than this begins folded. */
const MOST_UNFOLDED = 10;

export function ChangedValues(some: SomeValues<ValueChange>): ReactNode {
  const { t } = useTranslation("admin");
  return (
    <ByShop title={t("values.changed")} {...some}>
      {(values) => <Changes changes={values} />}
    </ByShop>
  );
}

export function PassedOverValues(some: SomeValues<PassedOverValue>): ReactNode {
  const { t } = useTranslation(["admin", "common"]);
  const wordsFor = useShopFieldWords();
  return (
    <ByShop title={t("values.passedOver")} {...some}>
      {(values) => (
        <styled.dl marginBlock={1} paddingLeft={3} borderLeftWidth="2px">
          {values.map(({ field, before, after, reason }, index) => {
            const { label, textOf } = wordsFor(field.split("."));
            const text = (value: string | null): string =>
              textOf?.(value) ?? value ?? t("common:drafts.empty");
            return (
              <div key={index}>
                <styled.dt color="muted">{label}</styled.dt>
                <dd>{t("values.inFile", { value: text(after) })}</dd>
                <dd>{t(`values.${reason}`, { value: text(before) })}</dd>
              </div>
            );
          })}
        </styled.dl>
      )}
    </ByShop>
  );
}

interface Props<Value> extends SomeValues<Value> {
  title: string;
  children: (values: Value[]) => ReactNode;
}

function ByShop<Value extends ValueChange>({
  title,
  count,
  values,
  children,
}: Props<Value>): ReactNode {
  const { t } = useTranslation("admin");
  const language = LANGUAGE_TAGS[useLocale()];
  if (count === 0) return null;
  const names = new Map(values.map(({ shopId, name }) => [shopId, name]));

  return (
    <styled.details open={count <= MOST_UNFOLDED} fontSize="sm" overflowWrap="anywhere">
      <styled.summary cursor="pointer" paddingBlock={1} fontWeight="600">
        {title} · {count.toLocaleString(language)}
      </styled.summary>
      <ul>
        {[...names].map(([id, name]) => (
          <styled.li key={id} paddingBlock={1.5}>
            <Link to={paths.shop(id)} target="_blank">
              {name}
            </Link>
            {children(values.filter(({ shopId }) => shopId === id))}
          </styled.li>
        ))}
      </ul>
      {count > values.length && <Aside>{t("values.first", { shown: values.length })}</Aside>}
    </styled.details>
  );
}
