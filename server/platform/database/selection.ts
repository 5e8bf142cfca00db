import type { Prisma } from "./generated/client/client.ts";

type Args<Model extends Prisma.ModelName> =
  Prisma.TypeMap["model"][Model]["operations"]["findFirst"]["args"];

/** Which columns and relations of a row its caller wants. A service spreads it into its query. */
export type Selection<Model extends Prisma.ModelName> = Pick<
  Args<Model>,
  keyof Args<Model> & ("select" | "include")
>;
