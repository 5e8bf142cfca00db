import { textStore } from "./store.ts";
import { useStore } from "./use-store.ts";

type Scale = "celsius" | "fahrenheit";

const scaleStore = textStore("beanbelt.temperature");

/** The reader's temperature scale, which the diary and the guided brew share. */
export function useScale(): [Scale, (scale: Scale) => void] {
  const [stored, setScale] = useStore(scaleStore);
  return [stored === "fahrenheit" ? stored : "celsius", setScale];
}
