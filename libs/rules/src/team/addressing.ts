import { PERSON, type Refusal } from '@lampson/contracts';
import { byRule } from '../refusal.ts';
import { agentIdOf, type OrgChart } from './org-chart.ts';

/** The member that `name` means, if `sender` may write to it. The person may write to anyone. */
export function recipientOf(chart: OrgChart, sender: string, name: string): string | Refusal {
  const recipient = agentIdOf(name);
  const allowed = sender === PERSON ? chart.agents : chart.contactsOf(sender);
  if (allowed.includes(recipient)) return recipient;
  const reason = chart.has(recipient)
    ? `A member writes only to its boss, its direct reports and its peers, and ${recipient} is none of yours.`
    : `"${recipient}" is not a member of this team.`;
  const toPerson = sender === chart.lead ? ' To reach the person, use objective ask.' : '';
  return byRule(reason, `You may write to: ${allowed.join(', ') || 'nobody'}.${toPerson}`);
}
