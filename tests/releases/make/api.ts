/** Talks to a release in plain strings, since the typed documents follow the present schema. */

export type Api = ReturnType<typeof connect>;

export function connect(url: string) {
  let cookie = "";

  async function request(path: string, init: RequestInit = {}) {
    const response = await fetch(url + path, { ...init, headers: { cookie, ...init.headers } });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? cookie;
    return response;
  }

  /** An operation with its answer, which the tests send again and expect again. */
  async function exchange(query: string, variables = {}) {
    const operation = { query: query.replace(/\s+/g, " "), variables };
    const headers = { "content-type": "application/json" };
    const body = JSON.stringify(operation);
    const answer = await (await request("/graphql", { method: "POST", headers, body })).json();
    if (answer.errors || answer.data.result?.code) throw new Error(JSON.stringify(answer));
    return { operation, data: answer.data };
  }

  const REFUSAL = "... on UserError { code issues { path code } }";

  /** A mutation that takes an `input`. */
  function mutation(name: string, input: object, selection = "") {
    const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
    const field = `result: ${name}(input: $input) { ${selection} ${REFUSAL} }`;
    return exchange(`mutation ($input: ${type}!) { ${field} }`, { input });
  }

  return {
    cookie: () => cookie,
    exchange,
    mutation,
    mutate: async (...args: Parameters<typeof mutation>) => (await mutation(...args)).data.result,
    /** A mutation whose arguments are written out. */
    call: (call: string) => exchange(`mutation { result: ${call} { ${REFUSAL} } }`),
    download: async (path: string) => Buffer.from(await (await request(path)).arrayBuffer()),
    async upload(path: string, content: Uint8Array | string) {
      const body = new FormData();
      body.set("file", new Blob([content]), "upload");
      return (await request(path, { method: "POST", body })).json();
    },
  };
}
