// Uses the API through the types that `openapi-typescript` generates with its defaults.
import createClient from "openapi-fetch";
import type { components, paths } from "./schema.js";

type Schemas = components["schemas"];

declare const process: { env: Record<string, string> };

const client = createClient<paths>({
  baseUrl: process.env.RUNTALLY_URL,
  headers: { Authorization: `Bearer ${process.env.RUNTALLY_API_KEY}` },
});

function ok<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

const run = ok(await client.POST("/v1/runs", { body: { agent: "a" } }));

const batch = ok(
  await client.POST("/v1/batch", {
    body: { commands: [{ op: "start", run_id: run.id, body: { worker: "w" } }] },
  }),
);

const params = { path: { run: run.id } };
const hold = ok(
  await client.POST("/v1/runs/{run}/holds", {
    params,
    body: { id: "/", role: "executor", credits: 5 },
  }),
);
const released = await client.DELETE("/v1/runs/{run}/holds/{hold}", {
  params: { path: { run: run.id, hold: hold.id } },
});

const finished = ok(
  await client.POST("/v1/runs/{run}/finish", {
    params,
    body: { status: "error", error: { message: "No reply" } },
  }),
);

const test: Schemas["UploadedTest"] = { name: "greets", status: "passed", duration_ms: 12 };
const scenario: Schemas["UploadedScenario"] = { scenario_id: "refund", passed: false };
const withAliasedFields = { title: "parts", outcome: "ok" };
const uploaded = ok(
  await client.POST("/v1/test-runs", {
    body: { agent: "a", results: [test, scenario, withAliasedFields] },
  }),
);
const total: number | undefined = uploaded.tests?.total;

const blueprint: Schemas["Blueprint"] = {
  system_prompt_summary: "Helps readers to find books in the catalogue and to reserve them.",
  constraints: ["Reserve at most five books for a reader."],
  guardrails: ["Decline whatever is not about the library."],
  pii_policy: "A reader's loans are shown to that reader alone.",
  timeout_s: 60,
  workflow_chains: [{ name: "reserve", steps: ["find_book", "reserve_book"] }],
  tools: [
    {
      name: "find_book",
      description: "Finds books by title or author.",
      parameters: [{ name: "words", type: "string", maxLength: 200, description: "A title." }],
      return_type: "list[Book]",
      side_effects: "read",
      error_handling: "retry",
      max_retries: 2,
    },
    {
      name: "reserve_book",
      description: "Reserves one book for the reader.",
      parameters: {
        type: "object",
        properties: { book_id: { type: "integer", description: "The book to reserve." } },
      },
      return_type: "Reservation",
      side_effects: "write",
      authorization: "The signed-in reader's own card only.",
      error_handling: "fail",
    },
  ],
};
const audit = ok(
  await client.PUT("/v1/agents/{agent}/blueprint", {
    params: { path: { agent: "a" } },
    body: blueprint,
  }),
);
const preview = ok(
  await client.PUT("/v1/agents/{agent}/blueprint", {
    params: { path: { agent: "a" }, query: { dry_run: true } },
    body: { functions: [{ type: "function", function: { name: "search" } }] },
  }),
);

const reportFiles = ['<testsuite><testcase name="adds"/></testsuite>', "1..1\nnot ok 1 - divides\n"];
const imported = ok(
  await client.POST("/v1/test-runs/import", {
    params: { query: { agent: "a" } },
    body: { file: reportFiles },
    bodySerializer() {
      const form = new FormData();
      for (const content of reportFiles) form.append("file", new Blob([content]));
      return form;
    },
  }),
);

const erased = await client.POST("/v1/runs/{run}/erase", { params, body: {} });

console.log(
  JSON.stringify({
    created: run.status,
    started: batch.results[0].status,
    released: released.response.status,
    error: finished.error?.message,
    uploaded: [uploaded.tests?.passed, total],
    score: audit.score,
    previewed: preview.tools,
    imported: [imported.tests?.passed, imported.tests?.failed],
    erased: erased.response.status,
  }),
);

/** Never called: the compiler must reject each of these. */
export function mistakes(): unknown[] {
  // @ts-expect-error: `agent` is required
  client.POST("/v1/runs", { body: {} });
  // @ts-expect-error: a result must be an object
  client.POST("/v1/test-runs", { body: { agent: "a", results: ["greets"] } });
  // @ts-expect-error: there is no such status
  const result: Schemas["UploadedTest"] = { name: "greets", status: "great" };
  // @ts-expect-error: a tool needs a name
  const unnamed: Schemas["Blueprint"] = { tools: [{ description: "Finds books." }] };
  // @ts-expect-error: an unset field is absent from a response, not null
  const name: string | null = run.name;
  return [result, unnamed, name];
}
