import type { SystemStyleObject } from "@chakra-ui/react";

/** Dresses both engines' own elements in our theme. */
export const ENGINE_STYLES: SystemStyleObject = {
  "& :is(.maplibregl-map, .mapboxgl-map)": { font: "inherit" },
  "& :is(.maplibregl-popup, .mapboxgl-popup)": { zIndex: 4 },
  "& :is(.maplibregl-popup-content, .mapboxgl-popup-content)": {
    padding: 4,
    bg: "surface",
    borderRadius: "md",
    boxShadow: "float",
    fontSize: "sm",
  },
  // A popup of this class only labels its marker, and must not cover the next one from the pointer.
  "& .passive :is(.maplibregl-popup-content, .mapboxgl-popup-content)": {
    paddingBlock: 2,
    paddingInline: 3,
    pointerEvents: "none",
  },
  "& :is(.maplibregl-popup-tip, .mapboxgl-popup-tip)": { display: "none" },
  // Even on two lines, the credits stay below the buttons that float at the foot of a map.
  "& :is(.maplibregl-ctrl-attrib, .mapboxgl-ctrl-attrib)": {
    fontSize: ".6875rem",
    lineHeight: "1rem",
    color: "black",
    "& a": { textDecoration: "underline" },
  },
  "& .maplibregl-ctrl.maplibregl-ctrl-attrib": { paddingInline: 2, bg: "#fffc" },
  // So does the scale: above MapLibre's credits, and beside Mapbox's logo.
  "& .maplibregl-ctrl-bottom-left": { bottom: 2 },
  "& .mapboxgl-ctrl-bottom-left": { display: "flex", flexDirection: "row-reverse" },
  "& :is(.maplibregl-ctrl-scale, .mapboxgl-ctrl-scale)": {
    bg: "none",
    borderColor: "muted",
    color: "ink",
  },
};
