import type { City, CityDetails } from "#server/domain/cafes/cities/cities.ts";
import { checkCity, checkPlace } from "#server/domain/cafes/cities/city-details.ts";
import type { TextDraft } from "#server/domain/cafes/details.ts";
import { fieldErrorsOf, tidy } from "#server/domain/validation.ts";
import { recordAdminAction } from "#server/modules/access/admin-log.ts";
import { type Admin, type Caller, requireAdmin } from "#server/modules/access/caller.ts";
import { lockAdmin } from "#server/modules/access/member-lock.ts";
import { type CityDirectory, noSuchCity } from "#server/modules/cafes/cities/directory.ts";
import { takeCityLock, toCity } from "#server/modules/cafes/cities/store.ts";
import {
  answerRequests,
  type OnRequestsDecided,
} from "#server/modules/cafes/city-requests/requests.ts";
import { textOf } from "#server/modules/cafes/editing/details.ts";
import { holidayRegionsOf } from "#server/modules/cafes/hours/holidays.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import { isId } from "#server/platform/ids.ts";
import type { Platform } from "#server/platform/platform.ts";
import { refuseInvalid } from "#server/platform/user-error.ts";
import { type Expecting, refuseIfStale } from "#server/platform/writes/revision.ts";
import { type Completeness, completenessOf, NO_SHOPS } from "./completeness.ts";
import type { NewCity } from "./draft.ts";
import { catchUp, insertCity, relist, updateCity } from "./store.ts";
import { findTowns, type Town } from "./towns.ts";

export interface CityRecord {
  readonly city: City;
  readonly revision: number;
  readonly syncedAt: Date | null;
  readonly completeness: Completeness;
}

type Editable = Omit<CityDetails, "name" | "countryCode">;

/** What is left out stays as it is. So does what is null, but for `holidayRegion`. */
type CityEdit = Expecting & { readonly id: string; readonly name?: TextDraft | null } & {
  readonly [Name in keyof Editable]?: Editable[Name] | null;
};

/** The operator's commands need no account. */
type Actor = Caller | "command";

export interface CityEditingService {
  /** Hidden ones too, in the order in which they were added. */
  records: (actor: Actor, id?: string) => Promise<CityRecord[]>;
  findTowns: (caller: Caller, name: string, countryCode?: string | null) => Promise<Town[]>;
  add: (actor: Actor, input: NewCity & { requestId?: string | null }) => Promise<CityRecord>;
  edit: (actor: Actor, input: CityEdit) => Promise<CityRecord>;
  /** Builds the search index of the cities that a migration has marked. */
  catchUp: () => Promise<void>;
}

export function createCityEditingService(
  { db }: Platform,
  cities: CityDirectory,
  onArrived: OnRequestsDecided,
): CityEditingService {
  async function records(id?: string): Promise<CityRecord[]> {
    if (id !== undefined && !isId(id)) return [];
    const rows = await db.city.findMany({ where: { id }, orderBy: { position: "asc" } });
    const counts = await completenessOf(
      db,
      rows.map((row) => row.id),
    );
    return rows.map((row) => ({
      city: toCity(row),
      revision: row.revision,
      syncedAt: row.syncedAt,
      completeness: counts.get(row.id) ?? NO_SHOPS,
    }));
  }

  async function write(
    admin: Admin | "command",
    id: string,
    work: (tx: Tx) => Promise<void>,
  ): Promise<CityRecord> {
    await cities.change(async (tx) => {
      if (admin !== "command") await lockAdmin(tx, admin);
      await work(tx);
    });
    const [record] = await records(id);
    if (!record) throw noSuchCity();
    return record;
  }

  return {
    async records(actor, id) {
      await adminOf(actor);
      return records(id);
    },

    async findTowns(caller, name, country) {
      await requireAdmin(caller);
      const code = tidy(country).toUpperCase() || undefined;
      refuseInvalid(checkPlace(name, code));
      return findTowns(name, code);
    },

    async add(actor, { requestId, ...input }) {
      const admin = await adminOf(actor);
      const { draftCity } = await import("./draft.ts");
      const city = await draftCity(input);
      return write(admin, city.id, async (tx) => {
        await insertCity(tx, city);
        await recordAdminAction(tx, admin, "CITY_ADDED", { name: city.id });
        await onArrived(tx, await answerRequests(tx, city, requestId), admin);
      });
    },

    async edit(actor, edit) {
      const admin = await adminOf(actor);
      const { id } = await cities.require(edit.id);
      return write(admin, id, async (tx) => {
        await takeCityLock(tx, id);
        const row = await tx.city.findUniqueOrThrow({ where: { id } });
        refuseIfStale(row, edit);
        const before = toCity(row);
        const after = withEdit(before, edit);
        await updateCity(tx, after);
        await recordAdminAction(tx, admin, "CITY_EDITED", { name: id });
        await onArrived(tx, await answerRequests(tx, after), admin);
        await relist(tx, before, after);
      });
    },

    async catchUp() {
      for (const { id } of await db.city.findMany({ where: { isIndexed: false } })) {
        await cities.change((tx) => catchUp(tx, id));
      }
    },
  };
}

async function adminOf(actor: Actor): Promise<Admin | "command"> {
  return actor === "command" ? actor : requireAdmin(actor);
}

function withEdit(city: City, edit: CityEdit): City {
  const edited: City = {
    ...city,
    name: edit.name ? { en: "", ...textOf(edit.name) } : city.name,
    language: edit.language ?? city.language,
    timezone: edit.timezone ?? city.timezone,
    holidayRegion: edit.holidayRegion === undefined ? city.holidayRegion : edit.holidayRegion,
    coordinates: edit.coordinates ?? city.coordinates,
    box: edit.box ?? city.box,
    isHidden: edit.isHidden ?? city.isHidden,
  };
  const { holidayRegion: region, countryCode } = edited;
  const isKnown =
    region === null ||
    region === city.holidayRegion ||
    Object.hasOwn(holidayRegionsOf(countryCode), region);
  refuseInvalid([
    ...checkCity(edited),
    ...fieldErrorsOf({ holidayRegion: isKnown ? undefined : "UNKNOWN_VALUE" }),
  ]);
  return edited;
}
