/** The server with Vite in place of the built web app. */
import middie from "@fastify/middie";
import { createServer } from "vite";
import { serve } from "#server/cli/serve.ts";
import type { Renderer } from "#server/domain/site/frontend.ts";
import { projectFile } from "#server/platform/project-files.ts";

await serve(async (http) => {
  const vite = await createServer({
    configFile: projectFile("web/vite.config.ts"),
    configLoader: "native",
    appType: "custom",
    server: { middlewareMode: true, ws: { server: http.server } },
  });
  await http.register(middie);
  http.use(vite.middlewares);
  http.addHook("preClose", () => vite.close());

  return {
    async renderer() {
      const entry = await vite.ssrLoadModule("/app/entry-server.tsx");
      return entry.renderer as Renderer;
    },
    assetsFor: () => ({ entry: "/app/entry-dev.ts", modules: [], styles: [] }),
    isDevelopment: true,
  };
});
