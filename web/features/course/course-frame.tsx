import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "#web/lib/paths.ts";
import { BackLink } from "#web/ui/back-link.tsx";
import { Column, Container } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";

/** A narrow page of the course, with its way back. */
export function CourseFrame({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation("course");
  return (
    <Container maxWidth="44rem" paddingTop={{ base: 6, md: 12 }} paddingBottom={16}>
      <Column gap={5}>
        <BackLink to={paths.learn}>{t("allLessons")}</BackLink>
        <styled.h1 textStyle="title">{title}</styled.h1>
        {children}
      </Column>
    </Container>
  );
}
