import { ChevronDown, MapPin, Search } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { CitySelector } from "#web/ui/forms/city-selector.tsx";
import { Dropdown, DropdownLink } from "#web/ui/forms/dropdown.tsx";
import { Container } from "#web/ui/layout.ts";
import { SkipLink } from "#web/ui/skip-link.ts";
import { AccountMenu } from "./account-menu.tsx";
import { ColorModeButton } from "./color-mode-button.tsx";
import { LanguageSelector } from "./language-selector.tsx";
import { Logo } from "#web/app/shell/logo.tsx";
import { MemberBell } from "./member-bell.tsx";
import { MobileMenu } from "./mobile-menu.tsx";
import { MAIN_ID } from "#web/app/shell/navigation-effects.tsx";
import { EXPLORE_PAGES, linkTo, type NavPage, type OnPage } from "#web/app/shell/navigation.ts";
import { Box, styled } from "#web/ui/styled.tsx";

/** Below 360 px the icons give way a little, or a member's bell would not fit. */
const NARROW = {
  "@media (max-width: 22.4rem)": { "& > a[aria-label], & summary[aria-label]": { width: 8 } },
};

/** It is given the path, so that a change of the search parameters does not render its menus again. */
export const Header = memo(function Header({ path }: OnPage): ReactNode {
  const { t } = useTranslation();
  return (
    <styled.header
      position="sticky"
      top={0}
      zIndex="header"
      bg="paper"
      borderBottomWidth="1px"
      _print={{ display: "none" }}
    >
      <SkipLink href={`#${MAIN_ID}`}>{t("nav.skip")}</SkipLink>
      <Container
        display="flex"
        alignItems="center"
        gap={{ xl: 1 }}
        height={16}
        css={NARROW}
        paddingLeft={{ base: 5, md: 8, lg: 5, xl: 8 }}
        paddingRight={{ base: 2, md: 8, lg: 5, xl: 8 }}
      >
        <Logo />
        <DesktopNav path={path} />
        <Box flex="1" />
        <ButtonLink to={paths.search} variant="ghost" size="icon" aria-label={t("nav.search")}>
          <Search />
        </ButtonLink>
        <CitySelector
          label={<MapPin />}
          root={{ hideFrom: "lg" }}
          trigger={{ size: "icon", "aria-label": t("nav.cities") }}
        />
        <LanguageSelector />
        <MemberBell />
        <Box hideBelow="lg" display="flex" alignItems="center" gap={1}>
          <ColorModeButton />
          <AccountMenu />
        </Box>
        <MobileMenu path={path} />
      </Container>
    </styled.header>
  );
});

function DesktopNav({ path }: OnPage): ReactNode {
  const { t } = useTranslation();
  const trigger = { paddingInline: 1.5, gap: 1, fontSize: { lg: ".825rem", xl: ".9rem" } };
  const panel = { left: 0, right: "auto" };

  const link = (page: NavPage): ReactNode => (
    <ButtonLink
      {...linkTo(page, path)}
      {...trigger}
      variant="ghost"
      size="sm"
      whiteSpace="nowrap"
      // The logo beside it leads there too.
      hideBelow={page === "home" ? "xl" : undefined}
      _currentPage={{ color: "accent" }}
    >
      {t(`nav.${page}`)}
    </ButtonLink>
  );

  return (
    <styled.nav
      aria-label={t("nav.main")}
      hideBelow="lg"
      display="flex"
      alignItems="center"
      marginLeft={{ lg: 2, xl: 3 }}
    >
      {link("home")}
      {link("about")}
      <Dropdown
        label={
          <>
            {t("nav.explore")}
            <ChevronDown />
          </>
        }
        root={{ css: { "&:has([aria-current]) > summary": { color: "accent" } } }}
        trigger={trigger}
        panel={panel}
      >
        {EXPLORE_PAGES.map((page) => (
          <DropdownLink key={page} {...linkTo(page, path)}>
            {t(`nav.${page}`)}
          </DropdownLink>
        ))}
      </Dropdown>
      {link("diary")}
      <CitySelector
        label={
          <>
            {t("nav.cities")}
            <ChevronDown />
          </>
        }
        trigger={trigger}
        panel={panel}
      />
      {link("learn")}
      {link("community")}
    </styled.nav>
  );
}
