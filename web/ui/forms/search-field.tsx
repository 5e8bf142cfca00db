import { Search } from "lucide-react";
import {
  type ComponentProps,
  type ReactNode,
  useEffectEvent,
  useLayoutEffect,
  useRef,
} from "react";
import { Box } from "#web/ui/styled.tsx";
import { Input } from "./input.ts";

interface Props extends Omit<ComponentProps<typeof Input>, "onChange"> {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchField({ label, onChange, ...input }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  // What was typed before hydration raised no event that React heard.
  const catchUp = useEffectEvent(() => {
    const typed = frame.current?.querySelector("input")?.value ?? input.value;
    if (typed !== input.value) onChange(typed);
  });
  useLayoutEffect(() => catchUp(), []);

  return (
    <Box ref={frame} position="relative" flex="1" minWidth={0} _print={{ display: "none" }}>
      <Box
        position="absolute"
        left={4}
        top="50%"
        translate="0 -50%"
        color="muted"
        pointerEvents="none"
      >
        <Search />
      </Box>
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        maxLength={200}
        paddingLeft={11}
        borderRadius="full"
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
    </Box>
  );
}
