-- DropForeignKey
ALTER TABLE "shop_changes" DROP CONSTRAINT "shop_changes_shop_id_fkey";

-- AlterTable
ALTER TABLE "shops" ADD COLUMN     "own_sources" JSONB,
ADD COLUMN     "written_hours" TEXT;

-- AlterTable
ALTER TABLE "shop_links" ADD COLUMN     "source_date" DATE;

-- CreateTable
CREATE TABLE "shop_imports" (
    "id" TEXT NOT NULL,
    "city_id" TEXT NOT NULL,
    "added" INTEGER NOT NULL,
    "updated" INTEGER NOT NULL,
    "unchanged" INTEGER NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "undone_at" TIMESTAMPTZ(3),
    "removed" INTEGER NOT NULL DEFAULT 0,
    "restored" INTEGER NOT NULL DEFAULT 0,
    "kept_shop_ids" TEXT[] DEFAULT ARRAY[]::TEXT[],

    CONSTRAINT "shop_imports_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "shop_import_steps" (
    "import_id" TEXT NOT NULL,
    "shop_id" TEXT NOT NULL,
    "before" JSONB,
    "after" JSONB NOT NULL,

    CONSTRAINT "shop_import_steps_pkey" PRIMARY KEY ("import_id","shop_id")
);

-- CreateIndex
CREATE INDEX "shops_merged_into_id_idx" ON "shops"("merged_into_id");

-- CreateIndex
CREATE INDEX "shop_suggestions_shop_id_idx" ON "shop_suggestions"("shop_id");

-- AddForeignKey
ALTER TABLE "shop_imports" ADD CONSTRAINT "shop_imports_city_id_fkey" FOREIGN KEY ("city_id") REFERENCES "cities"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "shop_import_steps" ADD CONSTRAINT "shop_import_steps_import_id_fkey" FOREIGN KEY ("import_id") REFERENCES "shop_imports"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "shops" ADD CONSTRAINT "shops_own_sources_check" CHECK (jsonb_typeof("own_sources") = 'object');
