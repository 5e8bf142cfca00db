import { isTrading } from "#server/domain/cafes/search/filter.ts";
import { builder } from "#server/graphql/builder.ts";
import { CITY_SIZED } from "#server/graphql/cost.ts";
import { CityType } from "#server/modules/cafes/cities/schema.ts";
import {
  type Opening,
  type Period,
  type Week,
  type WeekDay,
  weekOf,
} from "#server/modules/cafes/hours/service.ts";
import { OpenStatusEnum } from "./enums-schema.ts";
import { ShopObject } from "./schema.ts";
import { openingOf } from "./service.ts";

const atArgs = builder.args((t) => ({
  at: t.field({ type: "DateTime", description: "Defaults to now." }),
}));

const NEXT_CHANGE = "When it next opens or closes. Null if that is unknown or over a week away.";

const PeriodType = builder.objectRef<Period>("OpeningPeriod").implement({
  description: "A stretch of opening, on the shop's own clock.",
  fields: (t) => ({
    opens: t.exposeString("opens", { description: "HH:MM." }),
    closes: t.exposeString("closes", {
      nullable: true,
      description: "HH:MM, on the next day if it is not after `opens`. Null for an open end.",
    }),
    certain: t.exposeBoolean("certain", { description: "False where the hours say “maybe”." }),
  }),
});

const DayType = builder.objectRef<WeekDay>("OpeningDay").implement({
  description: "A shop's hours on one day.",
  fields: (t) => ({
    date: t.expose("date", { type: "Date", description: "The day, in the shop's city." }),
    isPublicHoliday: t.exposeBoolean("isPublicHoliday", { description: "In the shop's city." }),
    periods: t.expose("periods", { type: [PeriodType], description: "Empty when it is closed." }),
  }),
});

export const WeekType = builder.objectRef<Week>("OpeningWeek").implement({
  description: "A shop's hours, day by day.",
  fields: (t) => ({
    days: t.expose("days", { type: [DayType], description: "Seven days, from the shop's today." }),
    usualDays: t.field({
      type: t.listRef(t.listRef(PeriodType)),
      description: "The same seven days from Monday, as they would be if none were a holiday.",
      resolve: (week) => week.usualDays,
    }),
    publicHoliday: t.expose("publicHoliday", {
      type: [PeriodType],
      nullable: true,
      description: "Null if the hours say nothing of public holidays; empty if it closes on them.",
    }),
  }),
});

const HoursStatusType = builder
  .objectRef<Opening & { openingHours: string }>("HoursStatus")
  .implement({
    description: "What one `openingHours` text means at some instant, for every shop that has it.",
    fields: (t) => ({
      openingHours: t.exposeString("openingHours", { description: "As in `Shop.openingHours`." }),
      status: t.expose("status", { type: OpenStatusEnum, description: "For a trading shop." }),
      changesAt: t.expose("changesAt", {
        type: "DateTime",
        nullable: true,
        description: NEXT_CHANGE,
      }),
    }),
  });

builder.objectFields(ShopObject, (t) => ({
  openingHours: t.exposeString("openingHours", {
    nullable: true,
    description: "In OpenStreetMap's opening_hours syntax, or as written if it was not understood.",
  }),
  writtenHours: t.string({
    nullable: true,
    description:
      "The hours as their source wrote them. Null unless `openingHours` is our reading of such a text.",
    resolve: ({ own, stated, writtenHours }) =>
      own.openingHours === stated.openingHours ? writtenHours : null,
  }),
  openStatus: t.field({
    type: OpenStatusEnum,
    description: "Judged in the shop's own time zone.",
    args: atArgs,
    resolve: (shop, { at }, { now }) => openingOf(shop, at ?? now()).status,
  }),
  openStatusChangesAt: t.field({
    type: "DateTime",
    nullable: true,
    description: NEXT_CHANGE,
    args: atArgs,
    resolve: (shop, { at }, { now }) => openingOf(shop, at ?? now()).changesAt,
  }),
  week: t.field({
    type: WeekType,
    nullable: true,
    description: "Its hours for the coming week. Null if it is not trading or they are not known.",
    args: atArgs,
    resolve: (shop, { at }, { now }) =>
      isTrading(shop.state) ? weekOf(shop.openingHours, shop.city, at ?? now()) : null,
  }),
}));

builder.objectField(CityType, "hoursStatuses", (t) =>
  t.field({
    type: [HoursStatusType],
    extensions: CITY_SIZED,
    description:
      "The status of each distinct `openingHours` in the city. It changes by the minute, while `allShops` stays cacheable.",
    args: atArgs,
    async resolve(city, { at }, { services, now }) {
      const openings = await services.shops.openingsIn(city, at ?? now());
      return [...openings].map(([openingHours, opening]) => ({ openingHours, ...opening }));
    },
  }),
);
