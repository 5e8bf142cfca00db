import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, type Ref, useCallback, useImperativeHandle, useRef } from "react";
import { Box } from "#web/ui/styled.tsx";

const USUAL_ROW_PIXELS = 150;

export interface VirtualListHandle {
  readonly scrollTo: (index: number) => void;
  /** Also moves the keyboard there. The row must be in view, or about to be kept. */
  readonly focus: (index: number) => void;
}

interface Props<Item> {
  ref: Ref<VirtualListHandle>;
  label: string;
  items: readonly Item[];
  /** A row that stays mounted when scrolled away, because it holds what the reader has typed. */
  keptIndex: number;
  children: (item: Item) => ReactNode;
}

/** Renders only the rows in view. They stay in the flow, so the server's first rows need no script. */
export function VirtualList<Item extends { id: string }>(props: Props<Item>): ReactNode {
  const { ref, items, keptIndex } = props;
  const scroller = useRef<HTMLDivElement>(null);

  // eslint-disable-next-line react-hooks/incompatible-library -- nothing from it is memoized
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => items[index]?.id ?? index, [items]),
    estimateSize: () => USUAL_ROW_PIXELS,
    initialRect: { width: 0, height: 7 * USUAL_ROW_PIXELS },
    overscan: 4,
    useFlushSync: false,
    rangeExtractor: useCallback<typeof defaultRangeExtractor>(
      (range) => {
        const indexes = new Set([...defaultRangeExtractor(range), keptIndex]);
        return [...indexes].filter((index) => index >= 0).sort((a, b) => a - b);
      },
      [keptIndex],
    ),
  });

  const scrollTo = (index: number): void => virtualizer.scrollToIndex(index, { align: "start" });
  useImperativeHandle(ref, () => ({
    scrollTo,
    focus(index) {
      scrollTo(index);
      requestAnimationFrame(() => {
        const link = scroller.current?.querySelector<HTMLElement>(`[data-index="${index}"] a`);
        link?.focus({ preventScroll: true });
      });
    },
  }));

  const rows = virtualizer.getVirtualItems();
  return (
    <Box
      ref={scroller}
      flex="1"
      minHeight={0}
      overflowY="auto"
      overflowAnchor="none"
      scrollPaddingBottom={24}
    >
      <ul
        aria-label={props.label}
        style={{ paddingBottom: virtualizer.getTotalSize() - (rows.at(-1)?.end ?? 0) }}
      >
        {rows.map(({ key, index, start }, place) => {
          const item = items[index];
          return (
            <li
              key={key}
              ref={virtualizer.measureElement}
              data-index={index}
              aria-posinset={index + 1}
              aria-setsize={items.length}
              style={{ marginTop: start - (rows[place - 1]?.end ?? 0) }}
            >
              {item && props.children(item)}
            </li>
          );
        })}
      </ul>
    </Box>
  );
}
