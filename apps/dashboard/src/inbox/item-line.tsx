import './inbox.css';
import type { Approval, InboxItem } from '@lampson/contracts';
import {
  CircleAlert,
  CirclePause,
  GitMerge,
  type LucideIcon,
  MessageCircleQuestionMark,
  Tag,
  Terminal,
  Upload,
  Wrench,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useProjects } from '../api/installation-queries.ts';
import { useTerms } from '../language/terms.ts';
import { MarkdownLine } from '../markdown/markdown.tsx';
import { panel } from '../state/panels.ts';
import { useQuestionTitles, useWords } from './words.ts';

const ICONS: Record<Approval['kind'] | 'question' | 'pause', LucideIcon> = {
  merge: GitMerge,
  push: Upload,
  tag: Tag,
  command: Terminal,
  tool: Wrench,
  question: MessageCircleQuestionMark,
  pause: CirclePause,
};

export function iconOf({ approval, kind, question_kind }: InboxItem): LucideIcon {
  if (question_kind === 'ship' || kind === 'routine') return CircleAlert;
  return ICONS[approval?.kind ?? (kind === 'pause' ? 'pause' : 'question')];
}

export function ApprovalTitle({ approval: { kind, preview } }: { approval: Approval }): ReactNode {
  return useWords()(kind, { branch: preview.branch, into: preview.into });
}

export function ItemTitle({ item }: { item: InboxItem }): ReactNode {
  const titleOf = useQuestionTitles();
  const term = useTerms();
  if (item.kind === 'routine') return term('routineOff');
  return item.approval ? <ApprovalTitle approval={item.approval} /> : titleOf(item.question_kind ?? 'question');
}

/** A question or a request for permission, which a member wrote. Lampson words every other item. */
export function isMembersText({ question_kind: kind, approval }: InboxItem): boolean {
  return kind === 'question' || (kind === 'approval' && !approval);
}

export function ItemGist({ item }: { item: InboxItem }): ReactNode {
  return isMembersText(item) ? <MarkdownLine text={item.text} /> : item.text;
}

export function useProjectName(slug: string): string {
  return useProjects().data?.find((project) => project.slug === slug)?.name ?? slug;
}

export function ItemLine({ item, current }: { item: InboxItem; current?: boolean }): ReactNode {
  const Icon = iconOf(item);
  const project = useProjectName(item.project);
  return (
    <button
      type="button"
      className="line"
      aria-current={current}
      onClick={() => panel.set({ kind: 'inbox', item: item.id })}
    >
      <Icon className="toned" data-tone="attention" />
      <span className="line-words">
        <span className="label">
          <ItemTitle item={item} />
        </span>{' '}
        <span className="clip small soft">
          {project} · {item.kind !== 'routine' && `O-${item.objective} · `}
          {item.approval ? item.requester : <ItemGist item={item} />}
        </span>
      </span>
    </button>
  );
}
