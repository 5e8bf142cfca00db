import { z } from "zod";
import { isId } from "./ids.ts";
import { UserError } from "./user-error.ts";

export interface PageRequest {
  readonly first?: number | null;
  readonly after?: string | null;
}

export interface PageLimits {
  readonly usual: number;
  readonly most: number;
}

/** A page of a list that is too long to count. */
export interface Slice<Node> {
  readonly nodes: readonly Node[];
  /** One for each node. */
  readonly cursors: readonly string[];
  readonly hasNextPage: boolean;
}

export interface Page<Node> extends Slice<Node> {
  readonly count: () => number | Promise<number>;
}

export function pageSize({ first }: PageRequest, limits: PageLimits): number {
  const size = first ?? limits.usual;
  if (size < 0 || size > limits.most) {
    throw new UserError("INVALID_INPUT", `\`first\` must be from 0 to ${limits.most}.`);
  }
  return size;
}

/** A cursor holds a row's sort key, so it keeps its place when that row is deleted. */
export function encodeCursor(key: readonly unknown[]): string {
  return Buffer.from(JSON.stringify(key)).toString("base64url");
}

export function decodeCursor<Key>(cursor: string, shape: z.ZodType<Key>): Key {
  try {
    return shape.parse(JSON.parse(Buffer.from(cursor, "base64url").toString()));
  } catch {
    throw new UserError("INVALID_INPUT", "`after` is not a cursor of this list.");
  }
}

/** No row is older than 1970, and the database has no year 0. */
const instant = z.iso.datetime().pipe(z.coerce.date<string>().min(0));
const datedKey = z.tuple([instant, z.string().refine(isId)]);
export type DatedKey = z.output<typeof datedKey>;

/** A Prisma query for a whole list. */
interface ListQuery {
  readonly where?: object;
  readonly select?: object | null;
  readonly include?: object | null;
}

/** What narrows a list's query to one page. */
interface PageQuery<By extends string> {
  where: Partial<Record<By, { lte: Date }>>;
  orderBy: [Record<By, "desc">, { id: "desc" }];
  take: number;
}

interface DatedList<Row, By extends string, Query> {
  /** The column that dates a row: `createdAt` when omitted. */
  readonly by?: By;
  readonly query?: Query;
  /** Runs `query`, narrowed to the page. `after` is the same bound, for a list that is read in SQL. */
  readonly find: (query: Query & PageQuery<By>, after: DatedKey | undefined) => Promise<Row[]>;
}

/** One page of a table's rows, newest first. */
export async function pageNewestFirst<
  Row extends { id: string } & Record<By, Date>,
  By extends string = "createdAt",
  Query extends ListQuery = object,
>(
  request: PageRequest,
  limits: PageLimits,
  list: DatedList<Row, By, Query> & Pick<Page<Row>, "count">,
): Promise<Page<Row>> {
  return { ...(await sliceNewestFirst(request, limits, list)), count: list.count };
}

/** A request to one of several lists that are merged. */
export interface SliceRequest extends PageRequest {
  /** The others have filled the page down to this date, so nothing older is needed. */
  readonly since?: Date;
}

export async function sliceNewestFirst<
  Row extends { id: string } & Record<By, Date>,
  By extends string = "createdAt",
  Query extends ListQuery = object,
>(request: SliceRequest, limits: PageLimits, list: DatedList<Row, By, Query>): Promise<Slice<Row>> {
  const { by = "createdAt" as By, query } = list;
  const size = pageSize(request, limits);
  const key = request.after == null ? undefined : decodeCursor(request.after, datedKey);
  const pageQuery = {
    ...query,
    // The cursors are made of these two columns.
    ...(query?.select && { select: { ...query.select, id: true, [by]: true } }),
    where: {
      AND: query?.where,
      [by]: { lte: key?.[0], gte: request.since },
      ...(key && { NOT: { [by]: key[0], id: { gte: key[1] } } }),
    },
    orderBy: [{ [by]: "desc" }, { id: "desc" }],
    take: size + 1,
  };
  // TypeScript widens a computed key to `string`.
  const rows = await list.find(pageQuery as never, key);
  const nodes = rows.slice(0, size);
  return {
    nodes,
    cursors: nodes.map((row) => encodeCursor([row[by].toISOString(), row.id])),
    hasNextPage: rows.length > size,
  };
}

/** One slice of several lists. The busiest goes first, since it spares the others the most rows. */
export async function mergeNewestFirst<Node>(
  request: PageRequest,
  limits: PageLimits,
  lists: readonly ((request: SliceRequest) => Promise<Slice<Node>>)[],
): Promise<Slice<Node>> {
  const size = pageSize(request, limits);
  let all: { node: Node; cursor: string; date: Date; order: string }[] = [];
  let hasNextPage = false;
  for (const read of lists) {
    const slice = await read({ ...request, since: hasNextPage ? all.at(-1)?.date : undefined });
    for (const [index, node] of slice.nodes.entries()) {
      const cursor = slice.cursors[index] ?? "";
      const [date, id] = decodeCursor(cursor, datedKey);
      all.push({ node, cursor, date, order: date.toISOString() + id });
    }
    hasNextPage ||= slice.hasNextPage || all.length > size;
    all = all.sort((one, other) => (one.order < other.order ? 1 : -1)).slice(0, size);
  }
  return {
    nodes: all.map(({ node }) => node),
    cursors: all.map(({ cursor }) => cursor),
    hasNextPage,
  };
}
