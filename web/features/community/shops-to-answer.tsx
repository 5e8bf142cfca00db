import { useQuery } from "@apollo/client/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import { AsideSection } from "./aside-section.tsx";
import { ShopsToAnswerDocument } from "./community-page.generated.ts";

/** It shows nothing where there are none. */
export function ShopsToAnswer({ cityId }: { cityId: string }): ReactNode {
  const { t } = useTranslation("community");
  const locale = toApiLocale(useLocale());
  const { data, previousData } = useQuery(ShopsToAnswerDocument, { variables: { locale, cityId } });
  const city = (data ?? previousData)?.city;
  if (!city?.shopsToAnswer.length) return null;
  return (
    <AsideSection title={t("answer.title")} lead={t("answer.lead", { city: city.name })}>
      {city.shopsToAnswer.map(({ id, name, address }) => (
        <li key={id}>
          <Link to={paths.shopQuestions(id)} variant="card" fontWeight="600">
            {name}
          </Link>
          <styled.p fontSize="sm" color="muted">
            {address}
          </styled.p>
        </li>
      ))}
    </AsideSection>
  );
}
