CREATE TABLE "checks" (
	"objective_id" integer NOT NULL,
	"branch" text NOT NULL,
	"tree" text NOT NULL,
	"command" text NOT NULL,
	"passed" boolean NOT NULL,
	"output" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "checks_objective_id_branch_pk" PRIMARY KEY("objective_id","branch")
);
--> statement-breakpoint
ALTER TABLE "objectives" ADD COLUMN "key_name" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "objectives" ADD COLUMN "preapproved" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "objectives" ADD COLUMN "main_check_due" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "objectives" ADD COLUMN "pull_request" json;--> statement-breakpoint
ALTER TABLE "objectives" ADD COLUMN "undoing" json;--> statement-breakpoint
ALTER TABLE "objectives" ADD COLUMN "undone_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "tasks" ADD COLUMN "interrupted_turn" integer;--> statement-breakpoint
ALTER TABLE "checks" ADD CONSTRAINT "checks_objective_id_objectives_id_fk" FOREIGN KEY ("objective_id") REFERENCES "public"."objectives"("id") ON DELETE no action ON UPDATE no action;