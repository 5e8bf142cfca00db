/** Which requests a city answers. */
import type { City } from "#server/domain/cafes/cities/cities.ts";
import { foldText } from "#server/domain/search-text.ts";
import type { Admin } from "#server/modules/access/caller.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { CityRequest, Prisma } from "#server/platform/database/generated/client/client.ts";
import { isId } from "#server/platform/ids.ts";

export type OnRequestsDecided = (
  tx: Tx,
  requests: CityRequest[],
  by: Admin | "command",
) => Promise<void>;

export const PENDING = { status: "PENDING" } as const;

function foldedNamesOf({ id, name }: City): string[] {
  return [id, ...Object.values(name)].map(foldText);
}

export function asksFor(
  { foldedName, countryCode }: Pick<CityRequest, "foldedName" | "countryCode">,
  city: City,
): boolean {
  return foldedNamesOf(city).includes(foldedName) && [null, city.countryCode].includes(countryCode);
}

/** The waiting requests that name a city as this one does. None if it is unknown. */
export async function requestsLike(tx: Tx, id: string): Promise<Prisma.CityRequestWhereInput> {
  const request = isId(id) ? await tx.cityRequest.findUnique({ where: { id } }) : null;
  if (!request) return { id: { in: [] } };
  return {
    ...PENDING,
    cityId: null,
    foldedName: request.foldedName,
    countryCode: request.countryCode,
  };
}

/**
 * Ties to a city the requests that name it, and those like `requestId`, which an admin says mean it.
 * Once the city is shown they are answered, and it gives them.
 */
export async function answerRequests(
  tx: Tx,
  city: City,
  requestId?: string | null,
): Promise<CityRequest[]> {
  const named = await tx.cityRequest.findMany({
    where: { ...PENDING, foldedName: { in: foldedNamesOf(city) } },
  });
  const ids = named.filter((request) => asksFor(request, city)).map(({ id }) => id);
  const meant = requestId == null ? [] : [await requestsLike(tx, requestId)];
  const answered = await tx.cityRequest.updateManyAndReturn({
    where: { ...PENDING, OR: [{ cityId: city.id }, { id: { in: ids } }, ...meant] },
    data: { cityId: city.id, status: city.isHidden ? "PENDING" : "APPROVED" },
  });
  return city.isHidden ? [] : answered;
}
