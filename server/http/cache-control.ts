/** For an answer that anyone may store, as long as its ETag is checked before each use. */
export const PUBLIC = { "cache-control": "public, no-cache" };
export const NOT_STORED = { "cache-control": "no-store" };
