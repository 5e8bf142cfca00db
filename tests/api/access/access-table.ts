/** Who may use each field of the schema. A new field fails access.test.ts until it is entered here. */
export const ACCESS = {
  anyone: {
    AccountAddress: "email",
    Altitude: "max min",
    Author: "fullName id",
    Brand: "id name",
    City: "brands coordinates country hoursStatuses id name timezone",
    Comment: "author createdAt id text",
    Coordinates: "latitude longitude",
    Deleted: "id",
    Flavor: "id name",
    FlavorCategory: "id name subcategories",
    FlavorSubcategory: "flavors id name",
    FreeGuide: "isMailed lead method sections title",
    FreeGuideFact: "label value",
    FreeGuideSection: "facts heading paragraphs steps",
    Harvest: "from to",
    HoursStatus: "changesAt openingHours status",
    InputIssue: "code path",
    Listening: "shopId",
    Mutation: `confirmEmailChange confirmNewsletterSubscription requestFreeGuide
      requestPasswordReset resetPassword signIn signOut signUp subscribeToNewsletter
      unsubscribeFromNewsletter`,
    NewsletterSubscription: "email",
    OpeningDay: "date isPublicHoliday periods",
    OpeningPeriod: "certain closes opens",
    OpeningWeek: "days publicHoliday",
    Origin: `altitude brewTip characteristics coordinates country description flagCode harvest id
      imageAlt imageUrl processIds processing recommendedMethodId region story varietalIds
      varieties`,
    OriginCharacteristics: `acidity acidityLevel body bodyLevel flavorIds flavors sweetnessLevel`,
    Query: "allShops cities city flavorWheel origin origins shop shopChanges shops",
    Shop: `address brand city comments coordinates description distanceMeters district features
      id localName name openStatus openStatusChangesAt openingHours priceRange rating
      ratingCount searchText source sourceDate state type typical verified website week`,
    ShopChange: "changedAt kind mergedIntoId shop shopId",
    Subscription: "commentAdded commentEvents commentRemoved",
    UserError: "code issues message reason retryAfterSeconds",
  },
  member: {
    AccessToken: "createdAt expiresAt id isExpired lastCharacters lastUsedAt name scopes",
    Bag: `createdAt daysSinceRoast entryCount finished gramsBought gramsLeft id name notes
      origin originId process processId revision roastDate roaster varietal varietalId`,
    BestRecipe: "averageRating count entry",
    BrewChange: "from quantity to",
    BrewRemedy: "adjustmentId change faultId grindChange variableId",
    CoffeeRecommendation: "coffeeId reasons tried",
    CoffeeRecommendations: "entriesNeeded origin varietal",
    CommentReport: "id reason",
    DiaryEntry: `bag brewedAt brewingMethod celsius coffeeType createdAt doseGrams flavorIds grindId
      grinderSetting id importedRating location methodId notes photos rating ratio revision seconds
      shop tasteIds title updatedAt waterGrams yieldGrams`,
    DiaryInsights: `averageRating bestByBag bestByMethod entryCount nextBrew recommendations
      tasteProfile timeline`,
    DiaryPeriod: "averageRating count start",
    DiaryTimeline: "entriesNeeded periods unit",
    FlavorCategoryCount: "categoryId count flavors share",
    FlavorCount: "averageRating count flavorId likedCount",
    FlavorReason: "count flavorId likedCount matchesFlavorId",
    GrindChange: "fromId toId",
    ImportedRating: "scale value",
    Mutation: `changePassword createBag createDiaryEntry deleteAccount deleteBag deleteComment
      deleteDiaryEntry deletePhoto endSession postComment rateShop reportComment
      reportShop requestEmailChange saveShop suggestShop updateBag updateDiaryEntry
      updateProfile createAccessToken revokeAccessToken`,
    NewAccessToken: "accessToken secret",
    NextBrewAdvice: "entriesNeeded entry remedy",
    Photo: "height id thumbnailUrl url width",
    PhotoQuota: "limitBytes usedBytes",
    Query: "viewer",
    Session: "browser id isCurrent startedAt system",
    ShopMark: "saved shop stars",
    ShopReport: "id kind text",
    ShopSuggestion: `city coordinates createdAt englishAddress features id localAddress name openingHours
      rejectionReason shopId status`,
    TasteProfile: "categories entriesNeeded",
    Viewer: `accessTokens bag bags diaryEntries diaryEntry diaryInsights email fullName id isAdmin locale
      photoQuota savedShops sessions shopMark suggestions suspensionReason timezone`,
  },
  admin: {
    Account: "createdAt email fullName id isAdmin suspensionReason",
    Admin: `adminCount backlog comments log mailQueue members newsletterIssue newsletterIssues
      newsletterSubscriberCount readHours shopRecord shopReports shops suggestions syncs`,
    AdminAction: "admin byCommand changes createdAt id kind member name shopId",
    AdminChange: "after before field",
    Backlog: "comments corrections suggestions",
    MailDelay: "holdsAll reason retryAt",
    MailQueue: "accountMails bulkMails delay",
    CitySync: "cityId failure report stage startedAt",
    ImportCounts: "added notes retired skipped unchanged updated",
    ModeratedComment: "author createdAt id isHidden reports shop text",
    Mutation: `approveSuggestion closeShop confirmShop deleteNewsletterIssue dismissCommentReports
      editShop hideComment mergeShops reinstateMember rejectSuggestion reopenShop
      restoreComment saveNewsletterIssue sendNewsletterIssue sendNewsletterTest
      settleShopReport suspendMember syncCity`,
    Neighbor: "isLikelyDuplicate meters shop",
    NewsletterEdition: "locale markdown subject",
    NewsletterIssue: "createdAt editions id preview progress revision sentAt status",
    NewsletterProgress: "failed recipients sent skipped",
    QueuedShopReport: "createdAt id kind member shop text",
    QueuedSuggestion: "draft member neighbors suggestion",
    ReportedRow: "name row",
    ShopDetails: `absentFeatures address brandId coordinates description district features name
      openingHours priceRange state type website`,
    ShopRecord: "details neighbors revision shop",
    SkippedRows: "code count rows",
    Texts: "en fr ja local zh",
    Viewer: "admin",
  },
};

/** The fields that read as null to those below their rank. All private reads lie behind them. */
export const GATES = ["Query.viewer", "Viewer.admin"];

/** What an access token may use of the viewer and the mutations, by scope. All else is refused. */
export const OPEN_TO_TOKENS = {
  DIARY_READ: {
    Viewer: "bag bags diaryEntries diaryEntry diaryInsights id photoQuota",
    Mutation: "",
  },
  DIARY_WRITE: {
    Viewer: "id photoQuota",
    Mutation: `createBag createDiaryEntry deleteBag deleteDiaryEntry deletePhoto updateBag
      updateDiaryEntry`,
  },
};

/** The members' types that those fields may lead to. */
export const TYPES_FOR_TOKENS = `Bag BestRecipe BrewChange BrewRemedy CoffeeRecommendation
  CoffeeRecommendations DiaryEntry DiaryInsights DiaryPeriod DiaryTimeline FlavorCategoryCount
  FlavorCount FlavorReason GrindChange ImportedRating NextBrewAdvice Photo PhotoQuota TasteProfile`;

export const DIARY_TYPES = ["Viewer", "Bag", "DiaryEntry", "DiaryInsights", "Photo"];
