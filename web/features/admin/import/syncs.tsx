import { useQuery } from "@apollo/client/react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { CityField } from "#web/features/admin/city-field.tsx";
import { Aside } from "#web/features/admin/rows.ts";
import { useAdminWrite } from "#web/features/admin/use-admin-write.ts";
import { useCities, useFirstCityId } from "#web/features/admin/use-cities.ts";
import { usePolling } from "#web/features/admin/use-polling.ts";
import { Button } from "#web/ui/button.ts";
import { Column } from "#web/ui/layout.ts";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { Timestamp } from "#web/ui/timestamp.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { FailureNotice, Outcome } from "./outcome.tsx";
import { type CitySyncFragment, CitySyncsDocument, SyncCityDocument } from "./sync.generated.ts";

const MOST_SHOWN = 10;
const POLL_MILLISECONDS = 1500;

export function Syncs(): ReactNode {
  const { t } = useTranslation("admin");
  const [start, isBusy] = useAdminWrite(SyncCityDocument);
  const [id, setId] = useState(useFirstCityId());
  const query = useQuery(CitySyncsDocument);
  const syncs = query.data?.viewer?.admin?.syncs ?? [];
  const isSyncing = syncs.some(isRunning);
  usePolling(query, POLL_MILLISECONDS, isSyncing);
  return (
    <>
      <Box display="grid" gridTemplateColumns={{ sm: "1fr auto" }} alignItems="end" gap={3}>
        <CityField value={id} onChange={setId} />
        <Button
          disabled={isBusy || isSyncing}
          onClick={() => void start({ id }, t("sync.started"))}
        >
          {t("sync.start")}
        </Button>
      </Box>
      <Column aria-live="polite" _empty={{ display: "none" }}>
        {syncs.slice(0, MOST_SHOWN).map((sync) => (
          <Sync key={sync.cityId} {...sync} />
        ))}
      </Column>
    </>
  );
}

function Sync({ cityId, stage, startedAt, report, failure }: CitySyncFragment): ReactNode {
  const { t } = useTranslation("admin");
  const { nameOf } = useCities();
  return (
    <Column gap={3} paddingTop={4} borderTopWidth="1px">
      <div>
        <styled.h4 fontWeight="700">{nameOf(cityId)}</styled.h4>
        <Aside>
          <Timestamp iso={startedAt} />
        </Aside>
      </div>
      {stage !== "DONE" && stage !== "FAILED" && (
        <Loading label={t(`sync.stages.${stage}`)} justifyContent="start" padding={0} />
      )}
      {report && <Outcome {...report} />}
      {failure && <FailureNotice code={failure} />}
    </Column>
  );
}

function isRunning({ stage }: CitySyncFragment): boolean {
  return stage !== "DONE" && stage !== "FAILED";
}
