ALTER TABLE "objectives" ADD COLUMN "evidence" json;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "trouble" json;