CREATE SEQUENCE "public"."inbox_ids" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1;--> statement-breakpoint
CREATE TABLE "approvals" (
	"id" integer PRIMARY KEY DEFAULT nextval('inbox_ids') NOT NULL,
	"objective_id" integer NOT NULL,
	"turn_id" integer NOT NULL,
	"call_id" text NOT NULL,
	"requester" text NOT NULL,
	"kind" text NOT NULL,
	"scope" text NOT NULL,
	"status" text DEFAULT 'pending' NOT NULL,
	"summary" text NOT NULL,
	"preview" json NOT NULL,
	"shipment" json,
	"tip" text,
	"note" text DEFAULT '' NOT NULL,
	"carrying_out" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "questions" (
	"id" integer PRIMARY KEY DEFAULT nextval('inbox_ids') NOT NULL,
	"objective_id" integer NOT NULL,
	"kind" text NOT NULL,
	"requester" text NOT NULL,
	"text" text NOT NULL,
	"offer" json,
	"expires_at" timestamp with time zone,
	"open" boolean DEFAULT true NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "api_keys" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "api_keys_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"prefix" text NOT NULL,
	"hash" text NOT NULL,
	"agents" text[] NOT NULL,
	"rate" integer NOT NULL,
	"used" integer DEFAULT 0 NOT NULL,
	"window_ends_at" timestamp with time zone DEFAULT now() NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "api_keys_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
CREATE TABLE "passes" (
	"hash" text PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"person_id" integer,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "people" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "people_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"git_name" text NOT NULL,
	"git_email" text NOT NULL,
	"token_hash" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "people_tokenHash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "saved_settings" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"model" json,
	"daily_tokens" bigint,
	CONSTRAINT "saved_settings_one_row" CHECK (id)
);
--> statement-breakpoint
CREATE TABLE "ledger" (
	"project_id" integer NOT NULL,
	"id" integer NOT NULL,
	"objective" integer,
	"at" timestamp with time zone NOT NULL,
	"actor" text NOT NULL,
	"kind" text NOT NULL,
	"ref" text NOT NULL,
	"text" text NOT NULL,
	"hash" text NOT NULL,
	CONSTRAINT "ledger_project_id_id_pk" PRIMARY KEY("project_id","id")
);
--> statement-breakpoint
CREATE TABLE "messages" (
	"project_id" integer NOT NULL,
	"id" integer NOT NULL,
	"objective_id" integer NOT NULL,
	"sender" text NOT NULL,
	"recipient" text NOT NULL,
	"text" text NOT NULL,
	"quiet" boolean NOT NULL,
	"crossed" integer,
	"read" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "messages_project_id_id_pk" PRIMARY KEY("project_id","id")
);
--> statement-breakpoint
CREATE TABLE "objectives" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "objectives_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"project_id" integer NOT NULL,
	"number" integer NOT NULL,
	"crew" text NOT NULL,
	"team" json NOT NULL,
	"lead" text DEFAULT '' NOT NULL,
	"text" text NOT NULL,
	"status" text DEFAULT 'queued' NOT NULL,
	"progress" text DEFAULT '' NOT NULL,
	"result" text DEFAULT '' NOT NULL,
	"turns" integer DEFAULT 0 NOT NULL,
	"spent" bigint DEFAULT 0 NOT NULL,
	"cost" double precision,
	"budget_tokens" bigint NOT NULL,
	"round_seconds" double precision,
	"idempotency_key" text,
	"layout" text,
	"main" text DEFAULT '' NOT NULL,
	"archived" text[] DEFAULT '{}' NOT NULL,
	"standing_approval" boolean DEFAULT false NOT NULL,
	"approver" json,
	"stalls" integer DEFAULT 0 NOT NULL,
	"turns_without_progress" integer DEFAULT 0 NOT NULL,
	"tick_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "projects" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "projects_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"slug" text NOT NULL,
	"name" text NOT NULL,
	"path" text NOT NULL,
	"last_entry" integer DEFAULT 0 NOT NULL,
	"last_hash" text DEFAULT '' NOT NULL,
	"last_objective" integer DEFAULT 0 NOT NULL,
	"last_task" integer DEFAULT 0 NOT NULL,
	"last_message" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "projects_slug_unique" UNIQUE("slug")
);
--> statement-breakpoint
CREATE TABLE "seats" (
	"objective_id" integer NOT NULL,
	"agent" text NOT NULL,
	"note" text DEFAULT '' NOT NULL,
	"last_calls" text DEFAULT '' NOT NULL,
	"seen_entry" integer DEFAULT 0 NOT NULL,
	"last_turn_at" timestamp with time zone DEFAULT now() NOT NULL,
	"resting" boolean DEFAULT false NOT NULL,
	"touched" boolean DEFAULT false NOT NULL,
	"continuations" integer DEFAULT 0 NOT NULL,
	"spent" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "seats_objective_id_agent_pk" PRIMARY KEY("objective_id","agent")
);
--> statement-breakpoint
CREATE TABLE "tasks" (
	"project_id" integer NOT NULL,
	"id" integer NOT NULL,
	"objective_id" integer NOT NULL,
	"title" text NOT NULL,
	"notes" text NOT NULL,
	"status" text NOT NULL,
	"owner" text NOT NULL,
	"creator" text NOT NULL,
	"depends" integer[] NOT NULL,
	"reached" text[] NOT NULL,
	"review_tip" text,
	CONSTRAINT "tasks_project_id_id_pk" PRIMARY KEY("project_id","id"),
	CONSTRAINT "tasks_at_work_have_an_owner" CHECK (owner <> '' or status not in ('doing', 'review'))
);
--> statement-breakpoint
CREATE TABLE "calls" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "calls_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"turn_id" integer NOT NULL,
	"objective_id" integer NOT NULL,
	"agent" text NOT NULL,
	"day" date NOT NULL,
	"reserved" bigint NOT NULL,
	"charged" bigint,
	"basis" text,
	"input" bigint,
	"cached" bigint,
	"output" bigint,
	"cost" double precision,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "calls_are_not_refunds" CHECK (reserved >= 0 and charged >= 0)
);
--> statement-breakpoint
CREATE TABLE "member_days" (
	"day" date NOT NULL,
	"project_id" integer NOT NULL,
	"crew" text NOT NULL,
	"agent" text NOT NULL,
	"spent" bigint DEFAULT 0 NOT NULL,
	"reserved" bigint DEFAULT 0 NOT NULL,
	"granted" bigint DEFAULT 0 NOT NULL,
	"granted_to_all" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "member_days_day_project_id_crew_agent_pk" PRIMARY KEY("day","project_id","crew","agent"),
	CONSTRAINT "member_days_are_not_negative" CHECK (spent >= 0 and reserved >= 0)
);
--> statement-breakpoint
CREATE TABLE "outbox" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "outbox_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"key" text NOT NULL,
	"job" json NOT NULL,
	"run_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "provider_waits" (
	"account" text PRIMARY KEY NOT NULL,
	"until" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "steps" (
	"turn_id" integer NOT NULL,
	"position" integer NOT NULL,
	"step" json NOT NULL,
	CONSTRAINT "steps_turn_id_position_pk" PRIMARY KEY("turn_id","position")
);
--> statement-breakpoint
CREATE TABLE "turns" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "turns_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"objective_id" integer NOT NULL,
	"agent" text NOT NULL,
	"status" text DEFAULT 'queued' NOT NULL,
	"fence" integer DEFAULT 0 NOT NULL,
	"due_at" timestamp with time zone NOT NULL,
	"parked_for" text,
	"waits_for" integer,
	"resume_at" timestamp with time zone,
	"ended_as" text,
	"woken_by" text[] NOT NULL,
	"fingerprint" text,
	"acted" boolean DEFAULT false NOT NULL,
	"progressed" boolean DEFAULT false NOT NULL,
	"failures" integer DEFAULT 0 NOT NULL,
	"spent" bigint DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "wakes" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "wakes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"objective_id" integer NOT NULL,
	"agent" text NOT NULL,
	"reason" text NOT NULL,
	"text" text NOT NULL,
	"task" integer
);
--> statement-breakpoint
CREATE TABLE "memories" (
	"project_id" integer NOT NULL,
	"name" text NOT NULL,
	"content" text,
	CONSTRAINT "memories_project_id_name_pk" PRIMARY KEY("project_id","name")
);
--> statement-breakpoint
ALTER TABLE "approvals" ADD CONSTRAINT "approvals_objective_id_objectives_id_fk" FOREIGN KEY ("objective_id") REFERENCES "public"."objectives"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "approvals" ADD CONSTRAINT "approvals_turn_id_turns_id_fk" FOREIGN KEY ("turn_id") REFERENCES "public"."turns"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "questions" ADD CONSTRAINT "questions_objective_id_objectives_id_fk" FOREIGN KEY ("objective_id") REFERENCES "public"."objectives"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "passes" ADD CONSTRAINT "passes_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger" ADD CONSTRAINT "ledger_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_objective_id_objectives_id_fk" FOREIGN KEY ("objective_id") REFERENCES "public"."objectives"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "objectives" ADD CONSTRAINT "objectives_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_objective_id_objectives_id_fk" FOREIGN KEY ("objective_id") REFERENCES "public"."objectives"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tasks" ADD CONSTRAINT "tasks_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tasks" ADD CONSTRAINT "tasks_objective_id_objectives_id_fk" FOREIGN KEY ("objective_id") REFERENCES "public"."objectives"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "calls" ADD CONSTRAINT "calls_turn_id_turns_id_fk" FOREIGN KEY ("turn_id") REFERENCES "public"."turns"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "calls" ADD CONSTRAINT "calls_objective_id_objectives_id_fk" FOREIGN KEY ("objective_id") REFERENCES "public"."objectives"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "member_days" ADD CONSTRAINT "member_days_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "steps" ADD CONSTRAINT "steps_turn_id_turns_id_fk" FOREIGN KEY ("turn_id") REFERENCES "public"."turns"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "turns" ADD CONSTRAINT "turns_objective_id_objectives_id_fk" FOREIGN KEY ("objective_id") REFERENCES "public"."objectives"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wakes" ADD CONSTRAINT "wakes_objective_id_objectives_id_fk" FOREIGN KEY ("objective_id") REFERENCES "public"."objectives"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "memories" ADD CONSTRAINT "memories_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "approvals_one_per_call" ON "approvals" USING btree ("turn_id","call_id");--> statement-breakpoint
CREATE INDEX "approvals_of_objective" ON "approvals" USING btree ("objective_id");--> statement-breakpoint
CREATE INDEX "approvals_pending" ON "approvals" USING btree ("objective_id") WHERE status = 'pending';--> statement-breakpoint
CREATE UNIQUE INDEX "questions_asked_once" ON "questions" USING btree ("objective_id","kind","requester") WHERE open;--> statement-breakpoint
CREATE UNIQUE INDEX "people_name" ON "people" USING btree (lower("name"));--> statement-breakpoint
CREATE INDEX "ledger_of_objective" ON "ledger" USING btree ("project_id","objective","id");--> statement-breakpoint
CREATE INDEX "messages_of_objective" ON "messages" USING btree ("objective_id","id");--> statement-breakpoint
CREATE INDEX "messages_unread" ON "messages" USING btree ("objective_id","recipient") WHERE not read;--> statement-breakpoint
CREATE UNIQUE INDEX "objectives_number" ON "objectives" USING btree ("project_id","number");--> statement-breakpoint
CREATE UNIQUE INDEX "objectives_idempotency_key" ON "objectives" USING btree ("project_id","idempotency_key");--> statement-breakpoint
CREATE UNIQUE INDEX "objectives_one_at_a_time" ON "objectives" USING btree ("project_id","crew") WHERE status in ('active', 'waiting', 'paused');--> statement-breakpoint
CREATE INDEX "objectives_queued" ON "objectives" USING btree ("project_id","crew","number") WHERE status = 'queued';--> statement-breakpoint
CREATE INDEX "objectives_ticks" ON "objectives" USING btree ("tick_at") WHERE tick_at is not null;--> statement-breakpoint
CREATE INDEX "tasks_of_objective" ON "tasks" USING btree ("objective_id");--> statement-breakpoint
CREATE INDEX "tasks_awaiting_landing" ON "tasks" USING btree ("objective_id") WHERE review_tip is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "calls_one_in_flight" ON "calls" USING btree ("turn_id") WHERE charged is null;--> statement-breakpoint
CREATE INDEX "calls_in_flight" ON "calls" USING btree ("objective_id") WHERE charged is null;--> statement-breakpoint
CREATE INDEX "calls_of_objective" ON "calls" USING btree ("objective_id");--> statement-breakpoint
CREATE UNIQUE INDEX "turns_one_per_member" ON "turns" USING btree ("objective_id","agent") WHERE status <> 'ended';--> statement-breakpoint
CREATE INDEX "turns_of_objective" ON "turns" USING btree ("objective_id","id");--> statement-breakpoint
CREATE INDEX "turns_due" ON "turns" USING btree ("due_at") WHERE status in ('queued', 'running');--> statement-breakpoint
CREATE INDEX "wakes_of_member" ON "wakes" USING btree ("objective_id","agent");