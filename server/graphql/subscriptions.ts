/** Makes a subscription's event cost one execution, however many subscribers asked the same. */
import {
  createSourceEventStream,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
  type GraphQLError,
} from "graphql";
import { isAsyncIterable, mapAsyncIterator, type Plugin } from "graphql-yoga";
import { VISITOR } from "#server/modules/access/caller.ts";
import type { Context } from "./context.ts";

/** Subscribers who asked the same get the same objects. */
export type Results = AsyncIterable<ExecutionResult>;

type Mask = (error: GraphQLError) => Error;

const resultsByEvent = new WeakMap<object, Map<string, Promise<ExecutionResult>>>();
const resultsByRequest = new WeakMap<Request, Results>();
const resultsByResponse = new WeakMap<Response, Results>();

/**
 * The results go around Yoga, whose hooks would run on each for each subscriber, and cost as much as
 * sending it. So their errors are masked here.
 */
export function shareSubscriptions(mask: Mask): Plugin<Context> {
  return {
    onSubscribe({ context, setSubscribeFn }) {
      setSubscribeFn(async (args: ExecutionArgs) => {
        const results = await subscribe(args, mask);
        if (isAsyncIterable(results)) resultsByRequest.set(context.request, results);
        return results;
      });
    },

    onResultProcess(event) {
      const results = resultsByRequest.get(event.request);
      if (!event.resultProcessor || !results) return;
      event.setResultProcessor((_, { Response }) => {
        const response = new Response();
        resultsByResponse.set(response, results);
        return response;
      }, "text/event-stream");
    },
  };
}

/** A subscription's results, for the route to send. Undefined for any other response. */
export function resultsOf(response: Response): Results | undefined {
  return resultsByResponse.get(response);
}

async function subscribe(args: ExecutionArgs, mask: Mask): Promise<Results | ExecutionResult> {
  const events = await createSourceEventStream(args);
  if (!isAsyncIterable(events)) return events;

  const { document, operationName, variableValues } = args;
  const question = JSON.stringify([document.loc?.source.body, operationName, variableValues]);
  // A shared result must hold nothing that only one subscriber may see.
  const contextValue: Context = { ...(args.contextValue as Context), caller: VISITOR };

  async function resultOf(rootValue: object): Promise<ExecutionResult> {
    const result = await execute({ ...args, contextValue, rootValue });
    return { ...result, errors: result.errors?.map(mask) as GraphQLError[] | undefined };
  }

  return mapAsyncIterator(events as AsyncIterable<object>, (event) => {
    const known = resultsByEvent.get(event) ?? new Map<string, Promise<ExecutionResult>>();
    const result = known.get(question) ?? resultOf(event);
    resultsByEvent.set(event, known.set(question, result));
    return result;
  });
}
