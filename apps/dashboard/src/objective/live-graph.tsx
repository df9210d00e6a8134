import type { Objective, Team, Turn } from '@lampson/contracts';
import { Mail } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { type Place, useMessages, useTurns } from '../api/objective-queries.ts';
import { useTeams } from '../api/project-queries.ts';
import { Loading } from '../controls/states.tsx';
import type { Chart } from '../graph/chart.ts';
import { TeamGraph } from '../graph/team-graph.tsx';
import { useActivity } from '../live/activity.ts';
import { isOpen, type Subject } from './subject.ts';
import { useTurnStates, useWords } from './words.ts';

const LETTERS_SHOWN = 40;

export function LiveGraph({ place, objective, onSelect }: Subject & { onSelect: (agent: string) => void }): ReactNode {
  const teams = useTeams(place.project);
  const team = teams.data?.teams.find(({ id }) => id === objective.team);
  // Seats change with each call's spend, and the chart does not.
  const drawn = JSON.stringify(chartOf(objective, team));
  const chart = useMemo(() => JSON.parse(drawn) as Chart, [drawn]);
  const turns = new Map(useTurns(place).data?.flatMap((turn) => (turn.status === 'ended' ? [] : [[turn.agent, turn]])));
  const messages = useMessages(place).data ?? [];
  const [openedAt] = useState(objective.updated_at);
  const unread = isOpen(objective) ? messages.filter(({ status }) => status === 'queued') : [];
  const mail = messages.filter(
    (message) => message.created_at > openedAt || (isOpen(objective) && message.status === 'queued' && !message.quiet),
  );
  if (teams.isPending) return <Loading />;
  return (
    <TeamGraph
      chart={chart}
      mail={mail.slice(-LETTERS_SHOWN)}
      onSelect={onSelect}
      captionOf={(agent) => (
        <>
          <TurnState place={place} agent={agent} turn={turns.get(agent)} />
          <Unread count={unread.filter(({ recipient }) => recipient === agent).length} />
        </>
      )}
    />
  );
}

/** The team's file gives the ties while it lists the same members. Otherwise all are drawn under the lead. */
function chartOf({ seats, agent: lead }: Objective, team?: Team): Chart {
  const listed = new Set(team?.members.map(({ agent }) => agent));
  if (team && listed.size === seats.length && seats.every(({ agent }) => listed.has(agent))) return team;
  return {
    members: seats.map(({ agent, role }) => ({ agent, role, reports_to: agent === lead ? '' : lead })),
    talks: [],
  };
}

export function TurnState({ place, agent, turn }: { place: Place; agent: string; turn?: Turn }): ReactNode {
  const nameOf = useTurnStates();
  const activity = useActivity(place, agent);
  const state = stateOf(turn);
  const tone = state === 'running' ? 'accent' : state === 'approval' || state === 'question' ? 'attention' : 'plain';
  const tool = state === 'running' && activity?.turn === turn?.id && activity?.tool;
  return (
    <span className={`turn-state clip small toned ${state}`} data-tone={tone}>
      {nameOf(state)}
      {tool && ` · ${tool}`}
    </span>
  );
}

function stateOf(turn?: Turn): Parameters<ReturnType<typeof useTurnStates>>[0] {
  if (!turn) return 'idle';
  if (turn.status === 'parked') return turn.parked_for ?? 'pause';
  return turn.status === 'ended' ? (turn.ended_as ?? 'answered') : turn.status;
}

function Unread({ count }: { count: number }): ReactNode {
  const label = useWords()('unread', { n: count });
  return count > 0 && <Mail role="img" aria-label={label} />;
}
