import type { Objective } from '@lampson/contracts';
import { useMemo } from 'react';
import { useLocation } from 'wouter';
import { inProject, request } from '../api/request.ts';
import { type DraftFiles, useDraftFiles } from '../attachments/draft-files.ts';
import { objectiveAddress } from '../shell/addresses.ts';
import { type Draft, useDraft } from '../state/drafts.ts';

type Fields = Record<string, string | number | boolean | null | undefined>;

interface ObjectiveDraft {
  text: Draft;
  files: DraftFiles;
  /** Gives the objective, with these other fields of the request, and opens its page. */
  give: (fields: Fields) => Promise<void>;
}

/** The same draft sent again with the same fields, as after a lost answer, makes no second objective. */
export function useObjectiveDraft(project: string, draftKey: (string | number)[]): ObjectiveDraft {
  const [, navigate] = useLocation();
  const [text, files] = [useDraft(draftKey), useDraftFiles(draftKey)];
  const version = useMemo(randomId, [text.value, files.files]);
  const give = async (fields: Fields): Promise<void> => {
    const order = { ...fields, text: text.value.trim(), attachments: await files.encoded() };
    const headers = { 'idempotency-key': [version, ...Object.values(fields)].join() };
    const given = await request<Objective>('POST', inProject(project, 'objectives'), order, headers);
    text.sent();
    files.sent();
    navigate(objectiveAddress(project, given));
  };
  return { text, files, give };
}

/** `crypto.randomUUID` is missing on a page that is served over plain HTTP. */
function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
