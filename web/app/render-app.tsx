import createCache from "@emotion/cache";
import createEmotionServer from "@emotion/server/create-instance";
import type { ReactNode } from "react";
import { renderToString } from "react-dom/server";
import type { PublicSettings } from "#server/domain/site/frontend.ts";
import { EMOTION_KEY } from "./page-state.ts";
import { Providers } from "./providers.tsx";

/** On the server: the HTML of the app around some content, and of the styles that it uses. */
export function renderApp(
  settings: PublicSettings,
  content: ReactNode,
): { body: string; styles: string } {
  const cache = createCache({ key: EMOTION_KEY });
  const emotion = createEmotionServer(cache);
  const body = renderToString(
    <Providers styles={cache} settings={settings}>
      {content}
    </Providers>,
  );
  const styles = emotion.constructStyleTagsFromChunks(emotion.extractCriticalToChunks(body));
  return { body, styles };
}
