CREATE TABLE "workers" (
	"id" text PRIMARY KEY NOT NULL,
	"until" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "notifications" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "notifications_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"notification" json NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"problem" text,
	"due_at" timestamp with time zone DEFAULT now() NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "webhook_settings" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"sealed" text,
	"api_url" text,
	CONSTRAINT "webhook_settings_one_row" CHECK (id)
);
--> statement-breakpoint
DROP INDEX "calls_of_objective";--> statement-breakpoint
ALTER TABLE "turns" ADD COLUMN "setback" json;--> statement-breakpoint
CREATE INDEX "notifications_due" ON "notifications" USING btree ("due_at");--> statement-breakpoint
CREATE INDEX "notifications_age" ON "notifications" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "calls_of_objective" ON "calls" USING btree ("objective_id","turn_id");