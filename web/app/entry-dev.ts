/** The browser's entry during development: hot reloading first, then the app. */
import "@vitejs/plugin-react/preamble";
import "./entry-client.ts";
