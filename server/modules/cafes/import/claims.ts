/** What a source's listing says of a shop, and as of when. */
import { SHOP_FIELD_NAMES } from "#server/domain/cafes/fields.ts";
import { toOsmSyntax } from "#server/modules/cafes/hours/service.ts";
import type { Claims, Said } from "#server/modules/cafes/records/values.ts";
import type { Listing } from "./listing.ts";

export interface Statement {
  readonly claims: Claims;
  /** Present if the hours among the claims are our reading of another text. */
  readonly writtenHours: string | undefined;
  readonly source: Listing["source"];
  /** YYYY-MM-DD: the listing's date, or else the day of the import. */
  readonly date: string;
  /** Nothing can be newer, whatever its date: this is a sync, or is of today. */
  readonly isCurrent: boolean;
  /** It has a date or a new id. Otherwise it may be the very row that was imported before. */
  readonly isFresh: boolean;
}

interface Circumstances {
  readonly today: string;
  readonly isComplete: boolean;
  readonly isNewId: boolean;
}

export function statementOf(
  listing: Listing,
  { today, isComplete, isNewId }: Circumstances,
): Statement {
  const { openingHours: written, source, sourceDate: date = today } = listing;
  const claims = claimsOf(listing);
  return {
    claims,
    writtenHours: written === claims.openingHours ? undefined : written,
    source,
    date,
    isCurrent: isComplete || date === today,
    isFresh: isNewId || listing.sourceDate !== undefined,
  };
}

/** With its hours as we read them. */
export function claimsOf(listing: Listing): Claims {
  const { name, coordinates, openingHours: written } = listing;
  const stated = SHOP_FIELD_NAMES.filter((field) => listing[field] !== undefined);
  return {
    ...Object.fromEntries(stated.map((field) => [field, listing[field]])),
    name,
    coordinates,
    ...(written && { openingHours: toOsmSyntax(written) ?? written }),
  };
}

/** The statement as a link remembers it. */
export function saidIn({ claims, writtenHours }: Statement): Said {
  return { ...claims, ...(writtenHours && { writtenHours }) };
}
