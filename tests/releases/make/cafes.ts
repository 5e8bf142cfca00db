import type { Api } from "./api.ts";
import { photo } from "./diary.ts";

export async function fillCafes(member: Api, admin: Api, shopId: string) {
  await member.mutate("rateShop", { shopId, stars: 4 });
  await member.mutate("saveShop", { shopId, saved: true });
  await member.mutate("reportShop", { shopId, kind: "CORRECTION", text: "テストの訂正" });
  await member.mutate("answerShop", { shopId, present: ["WIFI"], priceRange: "MODERATE" });
  const { id: photoId } = await member.upload("/api/photos", await photo("olive", 90));
  await member.mutate("addShopPhoto", { shopId, photoId });
  await member.mutate("requestCity", { name: "Kyoto", countryCode: "JP" });
  await admin.mutate("addCity", { name: "Berlin", countryCode: "DE" });
  await admin.upload(
    "/api/shop-imports?city=berlin&column=name=Essai",
    "Essai,Latitude,Longitude\nCafé fictif,52.52,13.4\n",
  );

  const suggestion = await member.mutate(
    "suggestShop",
    {
      cityId: "tokyo",
      name: "架空喫茶",
      localAddress: "東京都試験区1-2-3",
      englishAddress: "1-2-3 Test Ward, Tokyo",
      coordinates: { longitude: 139.7, latitude: 35.68 },
      features: ["WIFI", "LATTE_ART"],
      openingHours: "Mo-Fr 08:00-18:00",
    },
    "... on ShopSuggestion { id }",
  );
  await admin.mutate("approveSuggestion", { id: suggestion.id });
  await admin.call(`syncCity(id: "paris")`);
}
