CREATE TABLE "overruns" (
	"project_id" integer NOT NULL,
	"terms" text NOT NULL,
	"input" bigint NOT NULL,
	"output" bigint NOT NULL,
	"price_factor" double precision NOT NULL,
	CONSTRAINT "overruns_project_id_terms_pk" PRIMARY KEY("project_id","terms")
);
--> statement-breakpoint
ALTER TABLE "objectives" ADD COLUMN "budget_dollars" double precision DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "calls" ADD COLUMN "reserved_cost" double precision;--> statement-breakpoint
ALTER TABLE "calls" ADD COLUMN "model" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "calls" ADD COLUMN "heard_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "turns" ADD COLUMN "last_failure" text;--> statement-breakpoint
ALTER TABLE "overruns" ADD CONSTRAINT "overruns_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "turns_retrying" ON "turns" USING btree ("objective_id") WHERE parked_for = 'retry';