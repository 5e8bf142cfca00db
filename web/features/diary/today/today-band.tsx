import { type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useDiary } from "#web/lib/diary/use-diary.ts";
import { paths } from "#web/lib/paths.ts";
import { Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Box } from "#web/ui/styled.tsx";
import { forgetRoom, rememberRoom } from "./room.ts";
import { Today } from "./today.tsx";
import { useTodaysBags } from "./use-todays-bags.ts";

/** Today, at the top of the home page. */
export function TodayBand({ memberId }: { memberId: string }): ReactNode {
  const { t } = useTranslation(["diary", "common"]);
  const bags = useTodaysBags();
  const hasBags = bags.length > 0;
  const isWhole = useDiary().stage === "whole";
  const band = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const element = band.current;
    if (!element) {
      if (isWhole) forgetRoom();
      return undefined;
    }
    const observer = new ResizeObserver(() => rememberRoom(memberId, element.offsetHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, [memberId, hasBags, isWhole]);

  return (
    hasBags && (
      <Box ref={band} paddingBlock={{ base: 4, md: 8 }}>
        <Container>
          <Today bags={bags} level={2}>
            <Link to={paths.diary} fontSize="sm">
              {t("common:nav.diary")}
            </Link>
          </Today>
        </Container>
      </Box>
    )
  );
}
