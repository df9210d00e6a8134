import type { Overview } from '@lampson/contracts';
import type { ReactNode } from 'react';
import { useOverview } from '../api/installation-queries.ts';
import { Loaded } from '../controls/states.tsx';
import { useTerms } from '../language/terms.ts';
import { NoObjectives, ObjectiveLine } from '../objective/objective-line.tsx';
import { NoTeams } from '../projects/home-page.tsx';
import { Page, Section } from '../shell/page.tsx';
import { FileProblems, TeamLine } from './team-line.tsx';
import { useWords } from './words.ts';

export function AllTeamsPage(): ReactNode {
  return (
    <Page title={useTerms()('teams')} about={useWords()('inAllProjects')}>
      <Loaded query={useOverview()}>{(overview) => <AllTeams {...overview} />}</Loaded>
    </Page>
  );
}

function AllTeams({ projects }: Overview): ReactNode {
  const teams = projects.flatMap((project) => project.teams.map((team) => ({ project, team })));
  const objectives = projects
    .flatMap((project) => project.objectives.map((objective) => ({ project, objective })))
    .sort((a, b) => b.objective.created_at - a.objective.created_at);
  return (
    <>
      <FileProblems errors={projects.flatMap(({ errors }) => errors)} />
      {teams.length === 0 ? (
        <NoTeams />
      ) : (
        <div className="card rows">
          {teams.map(({ project, team }) => (
            <TeamLine key={`${project.slug} ${team.id}`} project={project.slug} team={team} about={project.name} />
          ))}
        </div>
      )}
      <Section title={useTerms()('objectives')}>
        <div className="card rows">
          {objectives.map(({ project, objective }) => (
            <ObjectiveLine
              key={`${project.slug} ${objective.id}`}
              project={project.slug}
              projectName={project.name}
              objective={objective}
            />
          ))}
          {objectives.length === 0 && <NoObjectives />}
        </div>
      </Section>
    </>
  );
}
