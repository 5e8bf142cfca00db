/** Reads and writes a member's bags, gear or recipes, which differ only in their rules. */
import { isDeepStrictEqual } from "node:util";
import type { FieldError } from "#server/domain/validation.ts";
import { type Caller, type Member, requireMember } from "#server/modules/access/caller.ts";
import { lockMember } from "#server/modules/access/member-lock.ts";
import { ownedBy } from "#server/modules/diary/fields/own-rows.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import { isId } from "#server/platform/ids.ts";
import {
  type Page,
  type PageLimits,
  pageNewestFirst,
  type PageRequest,
} from "#server/platform/paging.ts";
import type { Platform } from "#server/platform/platform.ts";
import { sha256 } from "#server/platform/sha256.ts";
import { refuseInvalid, UserError } from "#server/platform/user-error.ts";
import { type Expecting, refuseIfStale } from "#server/platform/writes/revision.ts";
import { type Identified, identityOf, patched, refuseIfTaken } from "./writing.ts";

export const RECORD_PAGE: PageLimits = { usual: 50, most: 500 };

/** The columns that are no field of a draft. */
export interface Bookkeeping {
  id: string;
  userId: string;
  importId: string | null;
  importKey: string | null;
  isReread?: boolean;
  idempotencyKey: string | null;
  idempotencyDigest: string | null;
  revision: number;
  createdAt: Date;
}

/** Each function that takes a transaction runs with the member locked. */
interface Rules<Row, Draft> {
  /** Also the name of its rate limit. */
  readonly model: "bag" | "gear" | "recipe";
  readonly check: (draft: Draft) => FieldError[];
  /** What only the database can tell. `row` is what is being changed, if anything. */
  readonly checkStored?: (tx: Tx, member: Member, draft: Draft, row?: Row) => Promise<FieldError[]>;
  /** Of a checked draft. */
  readonly columnsOf: (draft: Draft) => Record<Exclude<keyof Row, keyof Bookkeeping>, unknown>;
  readonly draftOf: (row: Row) => Draft;
  /** Writes what other tables hold of it, or with null removes that. Gives whether it changed. */
  readonly attach?: (tx: Tx, row: Row, draft: Draft | null) => Promise<boolean>;
  readonly beforeRemove?: (tx: Tx, row: Row) => Promise<void>;
  readonly afterCommit?: () => Promise<void>;
}

/** A `selection` is the columns and relations that the caller wants. */
export interface RecordService<Row, Draft> {
  find: (member: Member, id: string, selection?: object) => Promise<Row | null>;
  /** The latest added first, among those that have the columns in `where`. */
  list: (
    member: Member,
    request: PageRequest & { where?: Partial<Row> },
    selection?: object,
  ) => Promise<Page<Row>>;
  /** A key that was used before names the same record, which then becomes what this draft says. */
  create: (caller: Caller, draft: Draft & Identified, selection?: object) => Promise<Row>;
  update: (
    caller: Caller,
    id: string,
    draft: Draft & Expecting,
    selection?: object,
  ) => Promise<Row>;
  remove: (caller: Caller, id: string, expecting: Expecting) => Promise<{ id: string }>;
}

/** What Prisma's three delegates share, which their generic types cannot express. */
interface Table<Row> {
  findFirst: (query: object) => Promise<Row | null>;
  findMany: (query: object) => Promise<Row[]>;
  count: (query: object) => Promise<number>;
  create: (query: object) => Promise<Row>;
  update: (query: object) => Promise<Row>;
  delete: (query: object) => Promise<Row>;
}

export function createRecordService<Row extends Bookkeeping, Draft extends object>(
  { db, rateLimits }: Platform,
  rules: Rules<Row, Draft>,
): RecordService<Row, Draft> {
  const { model, check, checkStored, columnsOf, draftOf, attach, afterCommit } = rules;
  const tableIn = (tx: Tx): Table<Row> => tx[model] as unknown as Table<Row>;

  async function find(tx: Tx, member: Member, id: string, selection?: object): Promise<Row | null> {
    if (!isId(id)) return null;
    return tableIn(tx).findFirst({ ...selection, where: { id, ...ownedBy(member) } });
  }

  async function requireOwn(tx: Tx, member: Member, id: string, selection?: object): Promise<Row> {
    const row = await find(tx, member, id, selection);
    if (!row) throw new UserError("NOT_FOUND", `You have no such ${model}.`);
    return row;
  }

  async function write(member: Member, work: (tx: Tx) => Promise<Row>): Promise<Row> {
    const row = await db.$transaction(async (tx) => {
      await lockMember(tx, member);
      return work(tx);
    });
    await afterCommit?.();
    return row;
  }

  async function change(tx: Tx, member: Member, row: Row, draft: Draft): Promise<void> {
    refuseInvalid(check(draft));
    refuseInvalid((await checkStored?.(tx, member, draft, row)) ?? []);
    const columns = columnsOf(draft);
    const isAttached = await attach?.(tx, row, draft);
    if (!isAttached && isDeepStrictEqual(columns, columnsOf(draftOf(row)))) return;
    await tableIn(tx).update({
      where: { id: row.id, userId: member.id },
      data: { ...columns, revision: { increment: 1 } },
    });
  }

  return {
    find: (member, id, selection) => find(db, member, id, selection),

    list(member, request, selection) {
      const where = { ...request.where, ...ownedBy(member) };
      return pageNewestFirst(request, RECORD_PAGE, {
        query: { ...selection, where },
        find: (query) => tableIn(db).findMany(query),
        count: () => tableIn(db).count({ where }),
      });
    },

    async create(caller, draft, selection) {
      const member = await requireMember(caller);
      refuseInvalid(check(draft));
      const { id, idempotencyKey } = identityOf(draft);
      await rateLimits.spend(model, member);

      const [userId, columns] = [member.id, columnsOf(draft)];
      const photoIds = "photoIds" in draft ? draft.photoIds : undefined;
      const idempotencyDigest =
        idempotencyKey && sha256(JSON.stringify({ ...columns, photoIds }), "base64url");
      return write(member, async (tx) => {
        const table = tableIn(tx);
        let row = idempotencyKey && (await table.findFirst({ where: { userId, idempotencyKey } }));
        if (!row) {
          await refuseIfTaken(id, () => table.count({ where: { id } }));
          refuseInvalid((await checkStored?.(tx, member, draft)) ?? []);
          const data = { ...columns, id, userId, idempotencyKey, idempotencyDigest };
          row = await table.create({ data });
          await attach?.(tx, row, draft);
        } else if (row.idempotencyDigest !== idempotencyDigest) {
          // A mere repeat, however late, must not undo what has been edited since.
          await table.update({ where: { id: row.id, userId }, data: { idempotencyDigest } });
          await change(tx, member, row, draft);
        }
        return requireOwn(tx, member, row.id, selection);
      });
    },

    async update(caller, id, changes, selection) {
      const member = await requireMember(caller);
      return write(member, async (tx) => {
        const row = await requireOwn(tx, member, id);
        refuseIfStale(row, changes);
        await change(tx, member, row, patched(draftOf(row), changes));
        return requireOwn(tx, member, id, selection);
      });
    },

    async remove(caller, id, expecting) {
      const member = await requireMember(caller);
      return write(member, async (tx) => {
        const row = await requireOwn(tx, member, id);
        refuseIfStale(row, expecting);
        await attach?.(tx, row, null);
        await rules.beforeRemove?.(tx, row);
        return tableIn(tx).delete({ where: { id, userId: member.id } });
      });
    },
  };
}
