/** Features that a supported browser may lack: it ignores them, and the page works all the same. */
const OPTIONAL_FEATURES = [
  // Lines and printed pages break at the usual places.
  "css.properties.break-after.avoid",
  "css.properties.text-wrap",
  "css.properties.text-wrap-style",
  "css.properties.word-break.auto-phrase",
  // An entry that the reader has not opened is printed closed.
  "css.properties.content-visibility",
  "css.selectors.details-content",
  // The rows of neighboring cards do not line up.
  "css.properties.grid-template-rows.subgrid",
  // A reader without scripts sees the varieties' filter, the map's frame and a lesson's controls,
  // which do nothing, and only one part of the lesson's widget.
  "css.at-rules.media.scripting",
  // The photos of an entry have a scroll bar.
  "css.properties.scrollbar-width",
  // Chakra's reset keeps a placeholder from being selected. Our own styles add the prefix.
  "css.properties.user-select",
  // It only turns off something that Safari does not do.
  "css.properties.overflow-anchor",
  // Chakra's reset gives it to <abbr>, which no page has.
  "css.properties.text-decoration.dotted",
  // iOS has no cursor, no handle on a text area, and its own color for a selection.
  "css.properties.cursor",
  "css.properties.resize",
  "css.selectors.selection",
  // A computer offers its files instead of a camera.
  "html.elements.input.capture",
  // The picture loads in its turn.
  "html.elements.img.fetchpriority",
  // Android scrolls the focused element into view.
  "api.HTMLElement.focus.options_preventScroll_parameter",
  // Firefox shrinks a photo with its one filter.
  "api.OffscreenCanvasRenderingContext2D.imageSmoothingQuality",
];

/**
 * A property's values are as optional as it is.
 * @param {string} path
 */
export function isOptional(path) {
  return OPTIONAL_FEATURES.some((feature) => `${path}.`.startsWith(`${feature}.`));
}
