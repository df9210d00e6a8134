import { afterAll, afterEach, beforeAll } from '@jest/globals';
import type { InboxItem, Project as Registered } from '@lampson/contracts';
import { type Script, type ScriptedModel, startScriptedModel, story, type Story } from '@lampson/scripted-model';
import { eventually } from './eventually.ts';
import { type Installation, type InstallationOptions, startInstallation } from './installation.ts';
import { Project, type ProjectPlan } from './project.ts';

/** One Lampson and one scripted model for all the scenarios of a file. Each scenario brings its own project. */
export function useStage(options: InstallationOptions = {}, stage = new Stage()) {
  beforeAll(async () => {
    stage.model = await startScriptedModel(story({}));
    const env = { LAMPSON_PROVIDER: 'scripted', LAMPSON_MODEL: 'scripted', LAMPSON_BASE_URL: stage.model.url };
    stage.lampson = await startInstallation({ ...options, env: { ...env, ...options.env } });
  });
  afterEach(async () => {
    for (const project of stage.projects.splice(0)) await project.cancelAll();
  });
  afterAll(async () => {
    await stage.lampson?.stop();
    await stage.model?.close();
  });
  return stage;
}

export class Stage {
  lampson!: Installation;
  model!: ScriptedModel;
  readonly projects: Project[] = [];

  /** Any answer, whatever its status. */
  async send<Body = { error: string }>(method: string, path: string, body?: unknown, headers = {}) {
    const response = await fetch(this.lampson.url + path, {
      method,
      headers: { authorization: `Bearer ${this.lampson.token}`, 'content-type': 'application/json', ...headers },
      ...(body !== undefined && { body: typeof body === 'string' ? body : JSON.stringify(body) }),
    });
    return { status: response.status, body: (await response.json()) as Body };
  }

  /** The body of an answer that has to be a success. */
  async api<Body>(method: string, path: string, body?: unknown) {
    const answer = await this.send<Body>(method, path, body);
    if (answer.status >= 300) throw new Error(`${method} ${path}: ${answer.status} ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  async project(plan: ProjectPlan = {}) {
    const project = new Project(this, plan);
    this.lampson.own(project.root);
    project.slug = (await this.api<Registered>('POST', '/v1/projects', { path: project.path })).slug;
    this.projects.push(project);
    return project;
  }

  play(script: Story | Script) {
    this.model.play(typeof script === 'function' ? script : story(script));
  }

  /** Plays the script, makes a project, and gives its team an objective. */
  async start(script: Story | Script, plan: ProjectPlan = {}, order: object = {}) {
    this.play(script);
    const project = await this.project(plan);
    return { project, run: await project.give(order) };
  }

  async inbox() {
    return (await this.api<{ items: InboxItem[] }>('GET', '/v1/inbox')).items;
  }

  requestsOf(agent: string) {
    return this.model.requests.filter((request) => request.agent === agent);
  }

  /** The briefing of each of its turns. */
  briefingsOf(agent: string) {
    return this.requestsOf(agent).flatMap(({ step, briefing }) => (step === 0 ? [briefing] : []));
  }

  /** Every tool result that it has been sent, in order. */
  resultsOf(agent: string) {
    return this.requestsOf(agent).flatMap(({ results }) => results);
  }

  /** Waits for a request. Turns count from 1, and steps from 0. */
  request(agent: string, turn = 1, step = 0) {
    return eventually(
      () => this.requestsOf(agent).find((request) => request.turn === turn && request.step === step),
      () => `a request of ${agent}, turn ${turn}, step ${step}\n${this.lampson.logs()}`,
    );
  }
}
