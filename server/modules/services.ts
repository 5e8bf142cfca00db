import type { Platform } from "#server/platform/platform.ts";
import { type AccessTokenService, createAccessTokenService } from "./accounts/access-tokens.ts";
import {
  createDeletionService,
  type DeletionService,
} from "#server/modules/operations/account-data/deletion.ts";
import {
  createDownloadService,
  type DownloadService,
} from "#server/modules/operations/account-data/download.ts";
import { createEmailChangeService, type EmailChangeService } from "./accounts/email-change.ts";
import {
  createPasswordChangeService,
  type PasswordChangeService,
} from "./accounts/password-change.ts";
import { createProfileService, type ProfileService } from "./accounts/profile.ts";
import { type AccountService, createAccountService } from "./accounts/service.ts";
import { type AdminService, createAdminService } from "./access/admin-service.ts";
import {
  type BackupService,
  createBackupService,
} from "#server/modules/operations/backup/service.ts";
import {
  type CommentService,
  createCommentService,
} from "#server/modules/community/comments/service.ts";
import { type BagService, createBagService } from "#server/modules/diary/bags/service.ts";
import {
  createInsightService,
  type InsightService,
} from "#server/modules/diary/insights/service.ts";
import { createDiaryService, type DiaryService } from "#server/modules/diary/entries/service.ts";
import {
  createDiaryTransferService,
  type DiaryTransferService,
} from "#server/modules/diary/transfer/service.ts";
import { createPhotoService, type PhotoService } from "./photos/service.ts";
import {
  createFreeGuideService,
  type FreeGuideService,
} from "#server/modules/newsletter/free-guide/service.ts";
import {
  createIssueService,
  type IssueService,
} from "#server/modules/newsletter/issues/service.ts";
import {
  createNewsletterService,
  type NewsletterService,
} from "#server/modules/newsletter/subscribers/service.ts";
import {
  type CommentModeration,
  createCommentModeration,
} from "#server/modules/community/moderation/comments.ts";
import {
  createMemberModeration,
  type MemberModeration,
} from "#server/modules/community/moderation/members.ts";
import {
  createShopChangeService,
  type ShopChangeService,
} from "#server/modules/cafes/changes/service.ts";
import {
  createShopEditingService,
  type ShopEditingService,
} from "#server/modules/cafes/editing/service.ts";
import {
  createShopReportReview,
  type ShopReportReview,
} from "#server/modules/cafes/feedback/review.ts";
import {
  createShopFeedbackService,
  type ShopFeedbackService,
} from "#server/modules/cafes/feedback/service.ts";
import { type CitySyncs, createCitySyncs } from "#server/modules/cafes/import/city-syncs.ts";
import {
  createShopImportService,
  type ShopImportService,
} from "#server/modules/cafes/import/service.ts";
import { createCatalogue } from "#server/modules/cafes/shops/catalogue.ts";
import { createShopService, type ShopService } from "#server/modules/cafes/shops/service.ts";
import {
  createSuggestionReview,
  type SuggestionReview,
} from "#server/modules/cafes/suggestions/review.ts";
import {
  createSuggestionService,
  type SuggestionService,
} from "#server/modules/cafes/suggestions/service.ts";

export interface Services {
  readonly accessTokens: AccessTokenService;
  readonly accountDeletion: DeletionService;
  readonly accountDownload: DownloadService;
  readonly accounts: AccountService;
  readonly admin: AdminService;
  readonly backup: BackupService;
  readonly bags: BagService;
  readonly citySyncs: CitySyncs;
  readonly commentModeration: CommentModeration;
  readonly comments: CommentService;
  readonly diary: DiaryService;
  readonly diaryInsights: InsightService;
  readonly diaryTransfer: DiaryTransferService;
  readonly emailChange: EmailChangeService;
  readonly passwordChange: PasswordChangeService;
  readonly photos: PhotoService;
  readonly freeGuide: FreeGuideService;
  readonly newsletter: NewsletterService;
  readonly newsletterIssues: IssueService;
  readonly memberModeration: MemberModeration;
  readonly shopChanges: ShopChangeService;
  readonly shopEditing: ShopEditingService;
  readonly profile: ProfileService;
  readonly shopFeedback: ShopFeedbackService;
  readonly shopImport: ShopImportService;
  readonly shopReports: ShopReportReview;
  readonly shops: ShopService;
  readonly suggestionReview: SuggestionReview;
  readonly suggestions: SuggestionService;
}

export function createServices(platform: Platform): Services {
  const catalogue = createCatalogue(platform);
  const shops = createShopService(catalogue);
  const photos = createPhotoService(platform);
  const diaryTransfer = createDiaryTransferService(platform, photos);
  return {
    accessTokens: createAccessTokenService(platform),
    accountDeletion: createDeletionService(platform, catalogue, photos),
    accountDownload: createDownloadService(platform, diaryTransfer),
    accounts: createAccountService(platform),
    admin: createAdminService(platform),
    backup: createBackupService(platform),
    bags: createBagService(platform),
    citySyncs: createCitySyncs(platform, catalogue),
    commentModeration: createCommentModeration(platform),
    comments: createCommentService(platform, shops),
    diary: createDiaryService(platform, photos),
    diaryInsights: createInsightService(platform),
    diaryTransfer,
    emailChange: createEmailChangeService(platform),
    passwordChange: createPasswordChangeService(platform),
    photos,
    freeGuide: createFreeGuideService(platform),
    newsletter: createNewsletterService(platform),
    newsletterIssues: createIssueService(platform),
    memberModeration: createMemberModeration(platform),
    shopChanges: createShopChangeService(platform),
    shopEditing: createShopEditingService(platform, shops, catalogue),
    profile: createProfileService(platform),
    shopFeedback: createShopFeedbackService(platform, shops, catalogue),
    shopImport: createShopImportService(platform, catalogue),
    shopReports: createShopReportReview(platform, shops, catalogue),
    shops,
    suggestionReview: createSuggestionReview(platform, shops, catalogue),
    suggestions: createSuggestionService(platform),
  };
}
