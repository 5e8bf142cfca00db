import { Menu } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useAuth } from "#web/lib/session/auth.tsx";
import { Dropdown, DropdownLink } from "#web/ui/forms/dropdown.tsx";
import { MemberItems, SignInLink } from "./account-menu.tsx";
import { ColorModeButton } from "./color-mode-button.tsx";
import {
  DAILY_PAGES,
  linkTo,
  MOBILE_PAGES,
  type NavPage,
  type OnPage,
} from "#web/app/shell/navigation.ts";
import { Box, styled } from "#web/ui/styled.tsx";

/** In two columns, so that a phone shows the whole menu at once. */
const Group = styled("div", {
  base: {
    display: "grid",
    gridTemplateColumns: "repeat(2, minmax(0, 1fr))",
    paddingBlock: 1,
    borderTopWidth: "1px",
    lineHeight: "1.2",
    "& > *": { paddingRight: 0 },
  },
});

export function MobileMenu({ path }: OnPage): ReactNode {
  const { t } = useTranslation();
  const { member } = useAuth();
  const link = (page: NavPage): ReactNode => (
    <DropdownLink key={page} {...linkTo(page, path)}>
      {t(`nav.${page}`)}
    </DropdownLink>
  );

  return (
    <Dropdown
      label={<Menu />}
      root={{ hideFrom: "lg", position: "static" }}
      trigger={{ size: "icon", "aria-label": t("nav.menu") }}
      panel={{ top: "100%", left: 0, width: "auto", padding: 3, borderRadius: "0 0 1rem 1rem" }}
    >
      <Box
        display="flex"
        alignItems="center"
        justifyContent="space-between"
        gap={3}
        padding={2}
        paddingTop={0}
      >
        {member ? (
          <styled.p fontWeight="600" paddingLeft={1} truncate>
            {member.fullName ?? member.email}
          </styled.p>
        ) : (
          <SignInLink />
        )}
        <ColorModeButton />
      </Box>
      <nav aria-label={t("nav.main")}>
        <Group fontWeight="600">{DAILY_PAGES.map(link)}</Group>
        <Group>{MOBILE_PAGES.map(link)}</Group>
      </nav>
      {member && (
        <Group>
          <MemberItems />
        </Group>
      )}
    </Dropdown>
  );
}
