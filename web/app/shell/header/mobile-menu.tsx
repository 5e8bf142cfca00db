import { Menu } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useAuth } from "#web/lib/session/auth.tsx";
import { Dropdown, DropdownLink } from "#web/ui/forms/dropdown.tsx";
import { MemberItems, SignInLink } from "./account-menu.tsx";
import { ColorModeButton } from "./color-mode-button.tsx";
import { linkTo, MOBILE_PAGES, type OnPage } from "#web/app/shell/navigation.ts";
import { Box, styled } from "#web/ui/styled.tsx";

export function MobileMenu({ path }: OnPage): ReactNode {
  const { t } = useTranslation();
  const { member } = useAuth();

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
      <styled.nav
        aria-label={t("nav.main")}
        columnCount={{ sm: 2 }}
        borderTopWidth="1px"
        paddingTop={2}
      >
        {MOBILE_PAGES.map((page) => (
          <DropdownLink key={page} {...linkTo(page, path)}>
            {t(`nav.${page}`)}
          </DropdownLink>
        ))}
      </styled.nav>
      {member && (
        <Box borderTopWidth="1px" marginTop={2} paddingTop={2}>
          <MemberItems />
        </Box>
      )}
    </Dropdown>
  );
}
