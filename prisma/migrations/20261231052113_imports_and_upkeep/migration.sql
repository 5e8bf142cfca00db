-- CreateEnum
CREATE TYPE "import_stage" AS ENUM ('QUEUED', 'READING', 'SAVING', 'DONE', 'FAILED', 'CANCELED');

-- AlterTable
ALTER TABLE "diary_entries" ADD COLUMN     "import_id" TEXT;

-- AlterTable
ALTER TABLE "bags" ADD COLUMN     "import_id" TEXT;

-- CreateTable
CREATE TABLE "diary_imports" (
    "id" TEXT NOT NULL,
    "user_id" TEXT NOT NULL,
    "stage" "import_stage" NOT NULL DEFAULT 'QUEUED',
    "done" INTEGER NOT NULL DEFAULT 0,
    "total" INTEGER NOT NULL DEFAULT 0,
    "outcome" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "alive_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "diary_imports_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "diary_imports_user_id_idx" ON "diary_imports"("user_id");

-- CreateIndex
CREATE INDEX "diary_entries_import_id_idx" ON "diary_entries"("import_id");

-- CreateIndex
CREATE INDEX "bags_import_id_idx" ON "bags"("import_id");

-- AddForeignKey
ALTER TABLE "diary_entries" ADD CONSTRAINT "diary_entries_import_id_fkey" FOREIGN KEY ("import_id") REFERENCES "diary_imports"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "bags" ADD CONSTRAINT "bags_import_id_fkey" FOREIGN KEY ("import_id") REFERENCES "diary_imports"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "diary_imports" ADD CONSTRAINT "diary_imports_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- DropIndex
DROP INDEX "diary_entries_user_id_import_key_key";

-- DropIndex
DROP INDEX "bags_user_id_import_key_key";

-- AlterTable
ALTER TABLE "users" ADD COLUMN     "leaving" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "shop_revisions" ADD COLUMN     "restored" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "queued_mails" ADD COLUMN     "failed_at" TIMESTAMPTZ(3),
ADD COLUMN     "failure" TEXT,
ADD COLUMN     "held" BOOLEAN NOT NULL DEFAULT false;

-- CreateIndex
CREATE UNIQUE INDEX "diary_entries_import_key_user_id_key" ON "diary_entries"("import_key", "user_id");

-- CreateIndex
CREATE UNIQUE INDEX "bags_import_key_user_id_key" ON "bags"("import_key", "user_id");
