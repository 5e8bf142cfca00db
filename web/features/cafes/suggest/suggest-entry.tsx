import { Plus } from "lucide-react";
import { lazy, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ShopSummary } from "#web/features/cafes/listing/shop-summary.ts";
import type { City } from "#web/lib/cities/city.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { Button } from "#web/ui/button.ts";
import { Card } from "#web/ui/layout.ts";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";
import { styled } from "#web/ui/styled.tsx";

const SuggestDialog = lazy(async () => ({
  default: (await import("./suggest-dialog.tsx")).SuggestDialog,
}));

interface Props {
  city: City;
  shops: readonly ShopSummary[];
  isOverMap: boolean;
}

/** For members. */
export function SuggestButton({ city, shops, isOverMap }: Props): ReactNode {
  const { t } = useTranslation("cafes");
  const { member } = useAuth();
  const [isOpen, setOpen] = useState(false);
  if (!member) return null;

  return (
    <>
      <Button
        size="sm"
        position={isOverMap ? "absolute" : "static"}
        right={3}
        bottom={10}
        marginTop={2}
        paddingInline={{ base: isOverMap ? 2.5 : 4, sm: 4 }}
        boxShadow="float"
        onClick={() => setOpen(true)}
      >
        <Plus />
        <styled.span srOnly={{ base: isOverMap, sm: false }}>{t("suggest.open")}</styled.span>
      </Button>
      {isOpen && (
        <OnDemand onFail={() => setOpen(false)}>
          <SuggestDialog city={city} shops={shops} onClose={() => setOpen(false)} />
        </OnDemand>
      )}
    </>
  );
}

/** For visitors. */
export function SuggestInvitation(): ReactNode {
  const { t } = useTranslation(["cafes", "common"]);
  const { member, setDialogOpen } = useAuth();
  if (member) return null;

  return (
    <Card
      as="section"
      display="flex"
      flexWrap="wrap"
      alignItems="center"
      justifyContent="space-between"
      gap={4}
      marginTop={6}
      bg="sunken"
    >
      <div>
        <styled.h2 textStyle="heading">{t("invitation.title")}</styled.h2>
        <styled.p color="muted">{t("invitation.text")}</styled.p>
      </div>
      <Button onClick={() => setDialogOpen(true)}>{t("common:account.signIn")}</Button>
    </Card>
  );
}
