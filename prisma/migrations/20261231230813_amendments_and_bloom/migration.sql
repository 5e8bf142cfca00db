-- CreateEnum
CREATE TYPE "import_sequel" AS ENUM ('AMENDING', 'UNDOING', 'UNDONE');

-- AlterTable
ALTER TABLE "diary_entries" ADD COLUMN     "bloom_seconds" DOUBLE PRECISION,
ADD COLUMN     "import_revisions" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "is_reread" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "lost_bag_key" TEXT,
ADD COLUMN     "lost_brewer_key" TEXT,
ADD COLUMN     "lost_grinder_key" TEXT;

-- AlterTable
ALTER TABLE "bags" ADD COLUMN     "is_reread" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "diary_imports" ADD COLUMN     "counts" JSONB,
ADD COLUMN     "kept" JSONB,
ADD COLUMN     "sequel" "import_sequel";

-- CreateTable
CREATE TABLE "diary_amendments" (
    "id" TEXT NOT NULL,
    "import_id" TEXT NOT NULL,
    "entry_id" TEXT,
    "bag_id" TEXT,
    "before" JSONB NOT NULL,
    "after" JSONB NOT NULL,
    "is_made" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "diary_amendments_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "diary_amendments_import_id_is_made_id_idx" ON "diary_amendments"("import_id", "is_made", "id");

-- CreateIndex
CREATE INDEX "diary_amendments_entry_id_idx" ON "diary_amendments"("entry_id");

-- CreateIndex
CREATE INDEX "diary_amendments_bag_id_idx" ON "diary_amendments"("bag_id");

-- AddForeignKey
ALTER TABLE "diary_amendments" ADD CONSTRAINT "diary_amendments_import_id_fkey" FOREIGN KEY ("import_id") REFERENCES "diary_imports"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "diary_amendments" ADD CONSTRAINT "diary_amendments_entry_id_fkey" FOREIGN KEY ("entry_id") REFERENCES "diary_entries"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "diary_amendments" ADD CONSTRAINT "diary_amendments_bag_id_fkey" FOREIGN KEY ("bag_id") REFERENCES "bags"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- CHECK constraints
ALTER TABLE "diary_entries"
    ADD CONSTRAINT "diary_entries_bloom_check" CHECK ("bloom_seconds" BETWEEN 0.1 AND 3600);

ALTER TABLE "diary_amendments"
    ADD CONSTRAINT "diary_amendments_record_check" CHECK (num_nonnulls("entry_id", "bag_id") = 1);

-- The first release did not note which links a deletion cleared. Where an imported entry was never
-- edited, it was not its member who cleared one.
UPDATE "diary_entries" SET "lost_bag_key" = ''
    WHERE "import_key" IS NOT NULL AND "bag_id" IS NULL AND "updated_at" = "created_at";
