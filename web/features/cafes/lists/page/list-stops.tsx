import { MapPin } from "lucide-react";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { isTrading } from "#server/domain/cafes/search/filter.ts";
import { OpenStatusLine } from "#web/features/cafes/hours/open-status.tsx";
import { paths } from "#web/lib/paths.ts";
import { Button } from "#web/ui/button.ts";
import { Chip } from "#web/ui/chip.ts";
import { MemberText } from "#web/ui/community/member-text.tsx";
import { Card, Cluster, Column, Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { MapView } from "#web/ui/map/map-view.tsx";
import { ListPins, type Sight } from "./list-pins.tsx";
import type {
  ListHeadFragment,
  ListItemFragment,
} from "#web/features/cafes/lists/lists.generated.ts";
import { styled } from "#web/ui/styled.tsx";

interface Props {
  list: ListHeadFragment;
  items: readonly ListItemFragment[];
  empty: ReactNode;
  /** The owner's buttons, at the foot of a card. */
  toolsFor?: (item: ListItemFragment, index: number) => ReactNode;
  /** What follows the last card. */
  children?: ReactNode;
}

const cardId = (itemId: string): string => `cafe-${itemId}`;

/** A list's cafés as numbered cards beside their map, which shows one city at a time. */
export function ListStops({ list, items, empty, toolsFor, children }: Props): ReactNode {
  const { t } = useTranslation("lists");
  const [hasMap, setHasMap] = useState(true);
  const [selectedId, setSelectedId] = useState<string>();
  const [asked, setAsked] = useState<Sight>();
  const mapColumn = useRef<HTMLDivElement>(null);

  const cities = new Map(items.map(({ shop: { city } }) => [city.id, city.name]));
  const [first] = items;
  const firstCityId = first?.shop.city.id ?? "";
  const opening = useMemo(() => ({ cityId: firstCityId }), [firstCityId]);
  const sight: Sight = asked && cities.has(asked.cityId) ? asked : opening;
  if (!first) return <Container paddingBottom={20}>{empty}</Container>;

  function showOnMap({ id, shop }: ListItemFragment): void {
    setSelectedId(id);
    setAsked({ cityId: shop.city.id, itemId: id });
    mapColumn.current?.scrollIntoView({ block: "nearest" });
  }

  function showCard(id: string): void {
    setSelectedId(id);
    document.getElementById(cardId(id))?.scrollIntoView({ block: "center" });
  }

  return (
    <Container
      display="grid"
      gridTemplateColumns={{ base: "minmax(0, 1fr)", md: "repeat(2, minmax(0, 1fr))" }}
      alignItems="start"
      gap={{ base: 5, md: 8 }}
      paddingBottom={20}
      _print={{ display: "block" }}
    >
      {hasMap && (
        <Column ref={mapColumn} gap={3} position={{ md: "sticky" }} top={24} order={{ md: 1 }}>
          <MapView
            frame={{
              height: { base: "18rem", md: "min(34rem, 100dvh - 11rem)" },
              borderWidth: "1px",
              borderRadius: "lg",
            }}
            label={t("mapOf", { name: list.name })}
            center={first.shop.coordinates}
            zoom={13}
            backdrop="ground"
            yieldsScroll
            isSmall
            onUnavailable={() => setHasMap(false)}
          >
            {({ map }) => <ListPins {...{ map, items, sight, selectedId }} onSelect={showCard} />}
          </MapView>
          {cities.size > 1 && (
            <Cluster role="group" aria-label={t("cityOnMap")} _print={{ display: "none" }}>
              {[...cities].map(([cityId, name]) => (
                <Chip
                  key={cityId}
                  aria-pressed={cityId === sight.cityId}
                  onClick={() => setAsked({ cityId })}
                >
                  {name}
                </Chip>
              ))}
            </Cluster>
          )}
        </Column>
      )}
      <Column>
        <styled.ol display="grid" gap={3}>
          {items.map((item, index) => (
            <Stop
              key={item.id}
              item={item}
              number={index + 1}
              namesCity={cities.size > 1}
              isSelected={item.id === selectedId}
              onShow={hasMap ? () => showOnMap(item) : undefined}
            >
              {toolsFor?.(item, index)}
            </Stop>
          ))}
        </styled.ol>
        {children}
      </Column>
    </Container>
  );
}

interface StopProps {
  item: ListItemFragment;
  number: number;
  namesCity: boolean;
  isSelected: boolean;
  onShow: (() => void) | undefined;
  children: ReactNode;
}

function Stop({ item, number, namesCity, isSelected, onShow, children }: StopProps): ReactNode {
  const { t } = useTranslation("lists");
  const { shop, note } = item;
  const city = namesCity && !shop.address?.includes(shop.city.name) && shop.city.name;
  const place = [shop.address, city].filter(Boolean).join(" · ");

  return (
    <Card
      as="li"
      id={cardId(item.id)}
      padding={{ base: 4, md: 5 }}
      display="grid"
      gridTemplateColumns="auto minmax(0, 1fr) auto"
      columnGap={3}
      rowGap={2}
      borderColor={isSelected ? "accent" : undefined}
    >
      <styled.span
        aria-hidden
        textStyle="subheading"
        minWidth={5}
        color={isTrading(shop.state) ? "accent" : "muted"}
      >
        {number}
      </styled.span>
      <Column gap={1} alignItems="start">
        <styled.h2 textStyle="subheading" overflowWrap="anywhere">
          <Link to={paths.shop(shop.id)} variant="plain">
            {shop.name}
          </Link>
        </styled.h2>
        {place && (
          <styled.p color="muted" fontSize="sm">
            {place}
          </styled.p>
        )}
        <OpenStatusLine state={shop.state} opening={undefined} />
      </Column>
      {onShow && (
        <Button
          variant="ghost"
          size="icon"
          margin={-1.5}
          aria-label={t("showOnMap", { name: shop.name })}
          onClick={onShow}
        >
          <MapPin />
        </Button>
      )}
      {note && <MemberText text={note} lang={item.language ?? undefined} gridColumn="2 / -1" />}
      {children && <styled.div gridColumn="1 / -1">{children}</styled.div>}
    </Card>
  );
}
