/** Enough for a member to recognize a session, and too little to fingerprint them. */
export interface Device {
  readonly browser: string | null;
  readonly system: string | null;
}

type Families = readonly (readonly [name: string, mark: RegExp])[];

// The order matters: Edge also claims to be Chrome, Chrome to be Safari, and Android to be Linux.
const BROWSERS: Families = [
  ["Edge", /\bEdg(A|iOS)?\//],
  ["Opera", /\bOPR\//],
  ["Samsung Internet", /\bSamsungBrowser\//],
  ["Firefox", /\b(Firefox|FxiOS)\//],
  ["Chrome", /(Chrome|CriOS)\//],
  ["Safari", /\bSafari\//],
];
const SYSTEMS: Families = [
  ["iPhone", /\biPhone\b/],
  ["iPad", /\biPad\b/],
  ["Android", /\bAndroid\b/],
  ["ChromeOS", /\bCrOS\b/],
  ["Windows", /\bWindows\b/],
  ["macOS", /\bMacintosh\b/],
  ["Linux", /\bLinux\b/],
];

export function describeDevice(userAgent: string): Device {
  const among = (families: Families): string | null =>
    families.find(([, mark]) => mark.test(userAgent))?.[0] ?? null;
  return { browser: among(BROWSERS), system: among(SYSTEMS) };
}
