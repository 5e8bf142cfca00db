-- CreateTable
CREATE TABLE "import_choices" (
    "id" TEXT NOT NULL,
    "user_id" TEXT,
    "import_id" TEXT,
    "memory" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "import_choices_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "import_choices_user_id_idx" ON "import_choices"("user_id");

-- AddForeignKey
ALTER TABLE "import_choices" ADD CONSTRAINT "import_choices_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;
