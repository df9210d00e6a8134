ALTER TABLE "approvals" ADD COLUMN "due_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "approvals" ADD COLUMN "attempts" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "approvals" ADD COLUMN "blocked_by" integer;--> statement-breakpoint
ALTER TABLE "approvals" ADD COLUMN "abandoned" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "approvals" ADD COLUMN "outcome" json;--> statement-breakpoint
ALTER TABLE "tasks" ADD COLUMN "depends_set_by" json DEFAULT '{}'::json NOT NULL;--> statement-breakpoint
CREATE INDEX "approvals_carrying_out" ON "approvals" USING btree ("objective_id") WHERE carrying_out;--> statement-breakpoint
CREATE INDEX "approvals_due" ON "approvals" USING btree ("due_at") WHERE due_at is not null;--> statement-breakpoint
-- Only a shipment that a turn still waits for gets a job. The turn asks for it when it is next taken.
UPDATE "approvals" SET "carrying_out" = false WHERE "carrying_out" AND ("shipment" IS NULL OR EXISTS (SELECT FROM "turns" WHERE "turns"."id" = "turn_id" AND "turns"."status" = 'ended'));
--> statement-breakpoint
-- An objective's tick now watches main for the person's own merges, and books the next one.
UPDATE "objectives" SET "tick_at" = now() WHERE "status" IN ('active', 'waiting', 'paused');
