/** Whom the running code works for, so that a queue far below the routes can be fair to each. */
import { AsyncLocalStorage } from "node:async_hooks";

const storage = new AsyncLocalStorage<{ name: string }>();

export function workFor<Result>(name: string, work: () => Result): Result {
  return storage.run({ name }, work);
}

/** A request is its network's until its member is known. */
export function identifyRequester(name: string): void {
  const requester = storage.getStore();
  if (requester) requester.name = name;
}

export function currentRequester(): string {
  return storage.getStore()?.name ?? "the server";
}
