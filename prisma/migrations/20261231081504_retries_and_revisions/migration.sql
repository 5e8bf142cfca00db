-- DropIndex
DROP INDEX "comments_author_id_idx";

-- DropIndex
DROP INDEX "shop_reports_user_id_idx";

-- AlterTable
ALTER TABLE "admin_actions" ADD COLUMN     "changes" JSONB NOT NULL DEFAULT '[]';

-- AlterTable
ALTER TABLE "shops" ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "comments" ADD COLUMN     "idempotency_key" TEXT;

-- AlterTable
ALTER TABLE "shop_reports" ADD COLUMN     "idempotency_key" TEXT;

-- AlterTable
ALTER TABLE "shop_suggestions" ADD COLUMN     "idempotency_key" TEXT;

-- AlterTable
ALTER TABLE "diary_entries" ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "bags" ADD COLUMN     "idempotency_digest" TEXT,
ADD COLUMN     "idempotency_key" TEXT,
ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "newsletter_issues" ADD COLUMN     "idempotency_key" TEXT,
ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 1;

-- CreateTable
CREATE TABLE "held_addresses" (
    "hash" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "held_addresses_pkey" PRIMARY KEY ("hash")
);

-- CreateIndex
CREATE UNIQUE INDEX "comments_author_id_idempotency_key_key" ON "comments"("author_id", "idempotency_key");

-- CreateIndex
CREATE UNIQUE INDEX "shop_reports_user_id_idempotency_key_key" ON "shop_reports"("user_id", "idempotency_key");

-- CreateIndex
CREATE UNIQUE INDEX "shop_suggestions_user_id_idempotency_key_key" ON "shop_suggestions"("user_id", "idempotency_key");

-- CreateIndex
CREATE UNIQUE INDEX "bags_user_id_idempotency_key_key" ON "bags"("user_id", "idempotency_key");

-- CreateIndex
CREATE UNIQUE INDEX "newsletter_issues_idempotency_key_key" ON "newsletter_issues"("idempotency_key");
