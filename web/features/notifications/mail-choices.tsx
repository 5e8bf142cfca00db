import { useQuery } from "@apollo/client/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  MAIL_DELAY_MINUTES,
  MOST_MAILS_A_DAY,
  NOTIFICATION_TOPICS,
} from "#server/domain/community/notifications.ts";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { Unanswered } from "#web/ui/feedback/unanswered.tsx";
import { Choice, Fieldset } from "#web/ui/forms/field.tsx";
import { Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { ChooseNotificationMailDocument, MailedTopicsDocument } from "./mail.generated.ts";

/** Each choice is saved as it is made. */
export function MailChoices(): ReactNode {
  const { t } = useTranslation("notifications");
  const query = useQuery(MailedTopicsDocument);
  const mailed = query.data?.viewer?.mailedTopics;
  const [choose] = useWrite(ChooseNotificationMailDocument, {
    optimisticResponse: ({ input: { topic, isOn } }) => ({
      result: {
        __typename: "Viewer",
        mailedTopics: NOTIFICATION_TOPICS.filter((each) =>
          each === topic ? isOn : mailed?.includes(each),
        ),
      },
    }),
  });

  if (!mailed) return <Unanswered query={query} />;
  return (
    <Column>
      <styled.p color="muted" fontSize="sm">
        {t("mail.lead", { minutes: MAIL_DELAY_MINUTES, most: MOST_MAILS_A_DAY })}
      </styled.p>
      <Fieldset label={t("mail.legend")}>
        <Column gap={1} lineHeight="1.3">
          {NOTIFICATION_TOPICS.map((topic) => (
            <Choice
              key={topic}
              label={t(`mail.topics.${topic}`)}
              checked={mailed.includes(topic)}
              onChange={({ target: { checked: isOn } }) =>
                void choose({ input: { topic, isOn } }).then((outcome) =>
                  toastOutcome(outcome, t("mail.saved")),
                )
              }
            />
          ))}
        </Column>
      </Fieldset>
    </Column>
  );
}
