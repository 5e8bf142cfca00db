import { skipToken, useQuery } from "@apollo/client/react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useAuth } from "#web/lib/session/auth.tsx";
import { mutate } from "#web/lib/api/mutate.ts";
import { showToast } from "#web/lib/toasts.ts";
import { useRefusal } from "#web/lib/api/use-refusal.ts";
import type { RefusalFragment } from "#web/lib/api/user-error.generated.ts";
import {
  type MarkFragment,
  RateShopDocument,
  SaveShopDocument,
  ShopMarkDocument,
} from "./feedback.generated.ts";

interface ShopMark {
  readonly stars: number | null;
  readonly saved: boolean;
  /** These say whether it worked. */
  readonly rate: (stars: number | null) => Promise<boolean>;
  readonly save: (saved: boolean) => Promise<boolean>;
}

type Answer = Promise<{ result: MarkFragment | RefusalFragment } | undefined>;

/** The member's own rating and bookmark for a shop. A visitor who tries them is asked to sign in. */
export function useShopMark(shopId: string): ShopMark {
  const { t } = useTranslation();
  const explain = useRefusal();
  const { member, setDialogOpen } = useAuth();
  const { data } = useQuery(
    ShopMarkDocument,
    member ? { variables: { shopId }, fetchPolicy: "no-cache" } : skipToken,
  );
  const [changed, setChanged] = useState<MarkFragment>();
  const mark = changed ?? data?.viewer?.shopMark;

  async function change(send: () => Answer): Promise<boolean> {
    if (!member) {
      setDialogOpen(true);
      return false;
    }
    const result = (await send())?.result;
    if (result?.__typename === "ShopMark") {
      setChanged(result);
      return true;
    }
    const description = (result && explain(result)) ?? t("errors.tryLater");
    showToast({ tone: "error", title: t("errors.failed"), description });
    return false;
  }

  return {
    stars: mark?.stars ?? null,
    saved: mark?.saved ?? false,
    rate: (stars) => change(() => mutate(RateShopDocument, { input: { shopId, stars } })),
    save: (saved) => change(() => mutate(SaveShopDocument, { input: { shopId, saved } })),
  };
}
