export const GRAPHQL_PATH = "/graphql";

/** Where a city's shops can be downloaded. */
export function geoJsonPath(cityId: string): string {
  return `/data/${cityId}.geojson`;
}
