import type { Prisma } from "./generated/client/client.ts";

type Args<Model extends Prisma.ModelName> =
  Prisma.TypeMap["model"][Model]["operations"]["findFirst"]["args"];

/** Which columns and relations of a row its caller wants. A service spreads it into its query. */
export type Selection<Model extends Prisma.ModelName> = Pick<
  Args<Model>,
  keyof Args<Model> & ("select" | "include")
>;

/** The `select` of a whole row, from its model's `ScalarFieldEnum`. */
export function everyColumn<Name extends string>(names: Record<Name, Name>): Record<Name, true> {
  return Object.fromEntries(Object.keys(names).map((name) => [name, true])) as Record<Name, true>;
}
