/**
 * Bytes under keys such as `photos/1a/2b.jpg`. The database, not the store, knows what exists.
 * A store that cannot do what it is asked throws an `Outage`.
 */
export interface FileStore {
  /** Where the files are, for the operator. */
  readonly place: string;
  /** A reader sees the whole file or none of it. */
  put: (key: string, bytes: Uint8Array) => Promise<void>;
  get: (key: string) => Promise<Buffer | null>;
  /** Removing what is not there succeeds. */
  remove: (key: string) => Promise<void>;
  /** Throws an OperatorError if the store turns our settings down. A store that does not answer may only be in an outage. */
  check?: () => Promise<void>;
}

const KEY = /^[\w-]+(\/[\w-]+)*(\.\w+)?$/;

/** A key needs no escaping in a path or an address, and cannot lead out of the store. */
export function checkedKey(key: string): string {
  if (!KEY.test(key)) throw new Error(`Not a file key: ${key}`);
  return key;
}
