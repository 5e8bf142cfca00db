import { BookOpen } from "lucide-react";
import { lazy, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { VarietalId } from "#server/domain/school/coffees.ts";
import { Button } from "#web/ui/button.ts";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";

const FreeGuideForm = lazy(async () => ({
  default: (await import("./free-guide-form.tsx")).FreeGuideForm,
}));

export function FreeGuideOffer({ varietal }: { varietal: VarietalId }): ReactNode {
  const { t } = useTranslation("quizzes");
  const [isOpen, setOpen] = useState(false);
  return isOpen ? (
    <OnDemand fallback={<Loading />}>
      <FreeGuideForm varietal={varietal} />
    </OnDemand>
  ) : (
    <Button alignSelf={{ sm: "start" }} onClick={() => setOpen(true)}>
      <BookOpen />
      {t("guide.offer")}
    </Button>
  );
}
