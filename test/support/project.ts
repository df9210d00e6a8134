import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isClosed, type Objective } from '@lampson/contracts';
import { Run } from './run.ts';
import type { Stage } from './stage.ts';
import { writeFile } from './write-files.ts';

export interface ProjectPlan {
  /** Each member with its boss. The team's id is `crew`. */
  members?: Record<string, string>;
  /** More fields of the team file, and of each agent's. */
  team?: object;
  agents?: Record<string, object>;
  /** Committed on `branch`. With `git: false` they are only written. */
  files?: Record<string, string>;
  branch?: string;
  git?: boolean;
  /** Fills the folder instead of all the above. */
  make?: (path: string, env: NodeJS.ProcessEnv) => unknown;
}

/** `ceo` leads, `cto` and `cmo` report to it, and `dev` to `cto`. */
export const COMPANY = { ceo: '', cto: 'ceo', cmo: 'ceo', dev: 'cto' };

/** A scratch project, as its person sees it. */
export class Project {
  readonly root: string;
  readonly path: string;
  slug = '';

  constructor(
    readonly stage: Stage,
    { members = COMPANY, team, agents, files, branch = 'main', git = true, make }: ProjectPlan,
  ) {
    this.root = mkdtempSync(join(stage.lampson.folder, 'project-'));
    this.path = join(this.root, 'shop');
    mkdirSync(this.path);
    stage.lampson.own(this.root);
    if (make) {
      make(this.path, stage.lampson.env);
      return;
    }
    for (const [file, content] of Object.entries({ 'README.md': '# Shop\n', ...files })) this.write(file, content);
    if (git) {
      this.git('init', '--quiet', `--initial-branch=${branch}`);
      this.git('config', 'user.name', 'Person');
      this.git('config', 'user.email', 'person@example.com');
      this.commit('Start');
    }
    this.writeTeam(members, team, agents);
  }

  writeTeam(bosses: Record<string, string>, fields = {}, agents: Record<string, object> = {}) {
    const members = Object.entries(bosses).map(([agent, reports_to]) => ({
      agent,
      role: agent.toUpperCase(),
      reports_to,
    }));
    this.write('.lampson/teams/crew.team.json', JSON.stringify({ id: 'crew', members, ...fields }));
    for (const { agent: id } of members) {
      this.write(`.lampson/agents/${id}.agent.json`, JSON.stringify({ id, permission: 'ask', ...agents[id] }));
    }
  }

  write(file: string, content: string) {
    this.stage.lampson.own(writeFile(join(this.path, file), content));
  }

  /** Replaces the home's `config.json`, which workers read at each turn. */
  configure(settings: object) {
    const { lampson } = this.stage;
    lampson.own(writeFile(join(lampson.home, '.lampson/config.json'), JSON.stringify(settings)));
  }

  /** Null when there is no such file. */
  read(file: string) {
    return existsSync(join(this.path, file)) ? readFileSync(join(this.path, file), 'utf8') : null;
  }

  git(...args: string[]) {
    const { env, user } = this.stage.lampson;
    return execFileSync('git', args, { cwd: this.path, env, ...user, encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  /** The person commits all but Lampson's own folder. */
  commit(subject: string) {
    const loose = this.git('ls-files', '-z', '--others', '--modified', '--exclude-standard', '--exclude=.lampson');
    this.git('add', '--', ...loose.split('\0').filter(Boolean));
    this.git('commit', '--quiet', '--allow-empty', '--message', subject);
  }

  url(route: string) {
    return `/w/${this.slug}/v1/${route}`;
  }

  api<Body>(method: string, route: string, body?: unknown) {
    return this.stage.api<Body>(method, this.url(route), body);
  }

  send<Body = { error: string }>(method: string, route: string, body?: unknown, headers = {}) {
    return this.stage.send<Body>(method, this.url(route), body, headers);
  }

  async give(order: object = {}) {
    const who = 'agent' in order ? {} : { team: 'crew' };
    const { id } = await this.api<Objective>('POST', 'objectives', { text: 'Open the shop.', ...who, ...order });
    return new Run(this, id);
  }

  /** The person writes to a member. */
  tell(recipient: string, message: string) {
    return this.api<{ objective: number }>('POST', 'teams/crew/messages', { recipient, message });
  }

  /** Newest first, so that no queued objective starts meanwhile. */
  async cancelAll() {
    const { objectives } = await this.api<{ objectives: Objective[] }>('GET', 'objectives');
    for (const { id, status } of objectives) if (!isClosed(status)) await this.send('POST', `objectives/${id}/cancel`);
    for (const { id } of objectives) await new Run(this, id).idle();
  }
}
