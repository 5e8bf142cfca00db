/** Makes a subscription's event cost one execution, however many subscribers asked the same. */
import {
  createSourceEventStream,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
} from "graphql";
import { isAsyncIterable, mapAsyncIterator, type Plugin } from "graphql-yoga";
import { VISITOR } from "#server/modules/access/caller.ts";
import type { Context } from "./context.ts";

/** Subscribers who asked the same get the same objects. */
export type Results = AsyncIterable<ExecutionResult>;

const resultsByEvent = new WeakMap<object, Map<string, ReturnType<typeof execute>>>();
const resultsByResponse = new WeakMap<Response, Results>();

export const shareSubscriptions: Plugin<Context> = {
  onSubscribe: ({ setSubscribeFn }) => setSubscribeFn(subscribe),

  onResultProcess(event) {
    const { result, resultProcessor } = event;
    if (!resultProcessor || !isAsyncIterable(result)) return;
    event.setResultProcessor((_, { Response }) => {
      const response = new Response();
      resultsByResponse.set(response, result as Results);
      return response;
    }, "text/event-stream");
  },
};

/** A subscription's results, for the route to send. Undefined for any other response. */
export function resultsOf(response: Response): Results | undefined {
  return resultsByResponse.get(response);
}

async function subscribe(args: ExecutionArgs): Promise<Results | ExecutionResult> {
  const events = await createSourceEventStream(args);
  if (!isAsyncIterable(events)) return events;

  const { document, operationName, variableValues } = args;
  const question = JSON.stringify([document.loc?.source.body, operationName, variableValues]);
  // A shared result must hold nothing that only one subscriber may see.
  const contextValue: Context = { ...(args.contextValue as Context), caller: VISITOR };

  return mapAsyncIterator(events as AsyncIterable<object>, (event) => {
    const known = resultsByEvent.get(event) ?? new Map<string, ReturnType<typeof execute>>();
    const result = known.get(question) ?? execute({ ...args, contextValue, rootValue: event });
    resultsByEvent.set(event, known.set(question, result));
    return result;
  });
}
