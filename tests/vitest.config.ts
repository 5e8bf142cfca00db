import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  test: {
    // Generous, since they only have to catch a hang, on however slow a machine.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 20_000 } },
    // Left to Node, it would load another build of graphql than the tests do.
    server: { deps: { inline: ["@graphql-inspector/core"] } },
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["tests/unit/**/*.test.ts"], isolate: false },
      },
      {
        extends: true,
        test: {
          name: "api",
          include: ["tests/api/**/*.test.ts"],
          // Files share a worker's servers. See support/shared-site.ts.
          isolate: false,
          globalSetup: "tests/support/global-setup.ts",
        },
      },
      {
        extends: true,
        test: {
          name: "browsers",
          include: ["tests/browsers/*.test.ts"],
          // WebKitGTK hangs more often while other work has the processor.
          fileParallelism: false,
          globalSetup: "tests/support/global-setup.ts",
        },
      },
      {
        extends: true,
        test: { name: "package", include: ["tests/package/*.test.ts"], hookTimeout: 600_000 },
      },
      {
        extends: true,
        test: {
          name: "cluster",
          include: ["tests/cluster/**/*.test.ts"],
          // These wait for servers to restart, and for timeouts to pass.
          testTimeout: 240_000,
          hookTimeout: 240_000,
          expect: { poll: { timeout: 90_000, interval: 200 } },
        },
      },
    ],
  },
});
