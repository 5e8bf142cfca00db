import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useDiary } from "#web/lib/diary/use-diary.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { ownGuide } from "./guide.ts";
import { RecipeTiles } from "./recipe-tiles.tsx";

export function OwnRecipes(): ReactNode {
  const { t } = useTranslation("brew");
  const { member } = useAuth();
  const { recipes } = useDiary();
  return (
    recipes.length > 0 && (
      <Column as="section" gap={3}>
        <styled.h2 textStyle="title">{t("own.title")}</styled.h2>
        {!member && <styled.p color="muted">{t("own.inBrowser")}</styled.p>}
        <RecipeTiles tiles={recipes.map((recipe) => ownGuide(recipe.id, recipe))} />
      </Column>
    )
  );
}
