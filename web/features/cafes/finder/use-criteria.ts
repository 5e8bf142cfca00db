import { useUrlCriteria } from "#web/lib/navigation/use-url-criteria.ts";
import { type Criteria, readCriteria, writeCriteria } from "./criteria.ts";

export type ChangeCriteria = (change: Partial<Criteria>) => void;

export function useCriteria(): [Criteria, ChangeCriteria] {
  return useUrlCriteria(readCriteria, writeCriteria);
}
