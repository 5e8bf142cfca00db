/**
 * Chakra's style props and recipes, by a factory of our own. Chakra's works out an element's CSS at
 * every render, which is half the time of a page's. This one only names a class after the props.
 */
import {
  createSystem,
  defaultBaseConfig,
  type RecipeDefinition,
  type StyledFactoryFn,
  type SystemContext,
  type SystemStyleObject,
} from "@chakra-ui/react";
import type { ElementType, ReactNode } from "react";
import { classNameFor } from "./styles/style-sheet.ts";
import { theme } from "./theme.ts";

type Props = Readonly<Record<string, unknown>>;

interface Definition {
  readonly tag: ElementType;
  readonly recipes: readonly RecipeDefinition[];
  readonly defaultProps: Props;
}

/** Chakra types `merge` as `any`. */
interface Mergeable<Recipe> {
  readonly merge: (other: Recipe) => Recipe;
}

/** Attributes that have the name of a CSS property, by the props that set them. */
const ATTRIBUTES = new Map([
  ["htmlWidth", "width"],
  ["htmlHeight", "height"],
  ["d", "d"],
]);

const definitions = new WeakMap<object, Definition>();

function createStyled(
  element: ElementType,
  recipe: RecipeDefinition = {},
  options: { defaultProps?: Props } = {},
): ElementType {
  const inherited = typeof element === "string" ? undefined : definitions.get(element);
  const tag = inherited?.tag ?? element;
  const recipes = [...(inherited?.recipes ?? []), recipe];
  const defaultProps = { ...inherited?.defaultProps, ...options.defaultProps };
  const variantNames = new Set(recipes.flatMap(({ variants = {} }) => Object.keys(variants)));
  const classNameOf = classNameFor(recipes, (style: Props) => cssOf(recipes, style));

  function Styled({ as, ...given }: Props): ReactNode {
    const attributes: Record<string, unknown> = {};
    const style: Record<string, unknown> = {};
    for (const props of [defaultProps, given]) {
      for (const [name, value] of Object.entries(props)) {
        if (value === undefined) continue;
        const attribute = ATTRIBUTES.get(name);
        if (!attribute && (variantNames.has(name) || isStyleProp(name))) style[name] = value;
        else attributes[attribute ?? name] = value;
      }
    }
    const Tag = (as as ElementType | undefined) ?? tag;
    return <Tag {...attributes} className={classNameOf(style)} />;
  }

  definitions.set(Styled, { tag, recipes, defaultProps });
  return Styled;
}

/** A style prop outranks `css`, and that the recipe. */
function cssOf(recipes: readonly RecipeDefinition[], style: Props): SystemStyleObject {
  const recipe = recipes
    .map((one) => system().cva(one))
    .reduce((all, next) => (all as Mergeable<typeof all>).merge(next));
  const [variants, rest] = recipe.splitVariantProps(style);
  const { css = [], ...props } = rest as { css?: SystemStyleObject | SystemStyleObject[] };
  return system().css(recipe(variants), ...[css].flat(), props);
}

let made: SystemContext | undefined;

/** Made at the first render, which React cuts into short tasks, and not with the rest of the script. */
function system(): SystemContext {
  return (made ??= createSystem(defaultBaseConfig, theme));
}

const styleProps = new Map<string, boolean>();

function isStyleProp(name: string): boolean {
  if (!styleProps.has(name)) styleProps.set(name, system().isValidProperty(name));
  return styleProps.get(name) === true;
}

const elements: Partial<Record<string, ElementType>> = {};

/** `styled.p` is a paragraph that takes style props, and `styled("p", recipe)` one with a recipe. */
export const styled = new Proxy(createStyled, {
  get: (_, tag: string) => (elements[tag] ??= createStyled(tag as ElementType)),
}) as StyledFactoryFn;

export const Box = styled.div;
