ALTER TABLE "approvals" ADD COLUMN "tip" text;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "last_calls" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "touched" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "turns" ADD COLUMN "progressed" boolean DEFAULT false NOT NULL;