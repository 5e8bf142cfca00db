import { skipToken, useQuery } from "@apollo/client/react";
import { type Outcome, toastOutcome } from "#web/lib/api/outcome.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { RateShopDocument, SaveShopDocument, ShopMarkDocument } from "./feedback.generated.ts";

interface ShopMark {
  readonly stars: number | null;
  readonly saved: boolean;
  /** These say whether it worked. */
  readonly rate: (stars: number | null) => Promise<boolean>;
  readonly save: (saved: boolean) => Promise<boolean>;
}

/** The member's own rating and bookmark for a shop. A visitor who tries them is asked to sign in. */
export function useShopMark(shopId: string): ShopMark {
  const { member, setDialogOpen } = useAuth();
  const { data } = useQuery(ShopMarkDocument, member ? { variables: { shopId } } : skipToken);
  const [rate] = useWrite(RateShopDocument);
  const [save] = useWrite(SaveShopDocument);

  async function asMember(write: () => Promise<Outcome<unknown>>): Promise<boolean> {
    if (member) return toastOutcome(await write());
    setDialogOpen(true);
    return false;
  }

  const mark = data?.viewer?.shopMark;
  return {
    stars: mark?.stars ?? null,
    saved: mark?.saved ?? false,
    rate: (stars) => asMember(() => rate({ input: { shopId, stars } })),
    save: (saved) => asMember(() => save({ input: { shopId, saved } })),
  };
}
