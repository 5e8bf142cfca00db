import type { onRequestHookHandler } from "fastify";
import helmet from "helmet";
import { mapSettings } from "#server/http/public-settings.ts";
import type { Config } from "#server/platform/config.ts";
import { sha256 } from "#server/platform/sha256.ts";

/** Without an inline script's text there is no Content-Security-Policy: that is for development. */
export function securityHeaders(config: Config, inlineScript?: string): onRequestHookHandler {
  const secure = helmet({
    contentSecurityPolicy: inlineScript !== undefined && {
      useDefaults: false,
      directives: policy(config, inlineScript),
    },
    // Map services identify a site by its origin.
    referrerPolicy: { policy: "strict-origin-when-cross-origin" },
    frameguard: { action: "deny" },
    hsts: config.publicUrl?.startsWith("https:") ? { includeSubDomains: false } : false,
  });
  return (request, reply, done) => secure(request.raw, reply.raw, () => done());
}

function policy(config: Config, inlineScript: string): Record<string, string[]> {
  const { mapboxToken, origins: mapOrigins } = mapSettings(config);
  const scriptHash = sha256(inlineScript, "base64");

  return {
    "default-src": ["'self'"],
    // A hash and not a nonce, so that a page is the same for everyone and can be cached whole.
    "script-src": [
      "'self'",
      `'sha256-${scriptHash}'`,
      ...(mapboxToken ? ["'wasm-unsafe-eval'"] : []),
    ],
    // Style elements are written as components mount.
    "style-src": ["'self'", "'unsafe-inline'"],
    "img-src": ["'self'", "data:", "blob:", ...mapOrigins],
    "connect-src": ["'self'", ...mapOrigins],
    "worker-src": ["'self'", "blob:"],
    "object-src": ["'none'"],
    "base-uri": ["'none'"],
    "form-action": ["'self'"],
    "frame-ancestors": ["'none'"],
  };
}
