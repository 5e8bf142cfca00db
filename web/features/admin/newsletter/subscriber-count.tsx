import { useQuery } from "@apollo/client/react";
import type { HTMLChakraProps } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { styled } from "#web/ui/styled.tsx";
import { SubscriberCountDocument } from "./newsletter.generated.ts";

export function SubscriberCount(props: HTMLChakraProps<"p">): ReactNode {
  const { t } = useTranslation("mailings");
  const count = useQuery(SubscriberCountDocument).data?.viewer?.admin?.newsletterSubscriberCount;
  if (count === undefined) return null;
  return <styled.p {...props}>{t("subscribers", { count })}</styled.p>;
}
