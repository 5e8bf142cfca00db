/**
 * What commands ask of the database. A task takes and returns JSON, so it runs alike in the
 * command's own process and in a server's.
 */
import { z } from "zod";
import { CITY_IDS } from "#server/domain/cafes/cities.ts";
import type { Services } from "#server/app/services.ts";
import { listingSchema } from "#server/modules/cafes/import/listing.ts";
import { OperatorError } from "#server/platform/operator-error.ts";

interface Task<Input, Output> {
  readonly input: z.ZodType<unknown, Input>;
  readonly perform: (services: Services, input: unknown) => Promise<Output>;
}

function task<Input, Output>(
  input: z.ZodType<Input, Input>,
  run: (services: Services, input: Input) => Promise<Output>,
): Task<Input, Output> {
  return { input, perform: (services, given) => run(services, input.parse(given)) };
}

const TASKS = {
  backUp: task(z.object({ path: z.string() }), (services, { path }) =>
    services.backup.backUp(path),
  ),
  restore: task(
    z.object({ path: z.string(), force: z.boolean(), signOut: z.boolean() }),
    (services, { path, ...options }) => services.backup.restore(path, options),
  ),
  setAdmin: task(z.object({ email: z.string(), isAdmin: z.boolean() }), (services, input) =>
    services.roles.setAdmin(input.email, input.isAdmin),
  ),
  countAdmins: task(z.object({}), (services) => services.roles.countAdmins()),
  importShops: task(
    z.object({
      cityId: z.enum(CITY_IDS),
      listings: z.array(listingSchema),
      isComplete: z.boolean().optional(),
      dryRun: z.boolean().optional(),
    }),
    (services, request) => services.shopImport.run(request),
  ),
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = z.input<(typeof TASKS)[Name]["input"]>;
export type TaskOutput<Name extends TaskName> = Awaited<
  ReturnType<(typeof TASKS)[Name]["perform"]>
>;

export async function performTask(
  services: Services,
  name: string,
  input: unknown,
): Promise<unknown> {
  if (!Object.hasOwn(TASKS, name)) {
    throw new OperatorError("The running server is older than this command. Restart it first.");
  }
  return TASKS[name as TaskName].perform(services, input);
}
