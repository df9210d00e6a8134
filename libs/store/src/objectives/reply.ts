import {
  type Approver,
  type Guard,
  inEnglish,
  joined,
  type ObjectiveReply,
  PERSON,
  type QuestionKind,
  say,
  type Words,
} from '@lampson/contracts';
import { mostPressing, pauses, waits } from '@lampson/rules';
import { abandonShipment } from '../approvals/decide-approval.ts';
import { decodeUploads, textBeside } from '../attachments/attach.ts';
import { endOwnWaits, endSharedWaits, NO_WAITS } from '../budgets/end-waits.ts';
import { grantDollars, grantTokens } from '../budgets/grant.ts';
import { shareInstallationCap } from '../budgets/shared-caps.ts';
import { type ObjectiveChange, type ObjectiveKey, requireOpen } from '../changes/objective-change.ts';
import { waiveMainCheck } from '../checks/main-check.ts';
import { RequestError } from '../database.ts';
import { ask, closeQuestions, openQuestions } from '../questions/questions.ts';
import { changeAsPerson } from '../scheduling/change-objective.ts';
import type { QuestionRow, TokenOffer } from '../schema/index.ts';
import type { Store } from '../store.ts';
import { approveHandoff, filesForHandoff } from './hand-off.ts';
import { deliverFromPerson } from './write-to-member.ts';

export function pauseObjective(store: Store, key: ObjectiveKey, person: Approver | null): Promise<void> {
  return changeAsPerson(store, key, person, async (objective) => {
    requireOpen(objective);
    if (objective.row.status === 'queued') {
      throw new RequestError('conflict', say('objectives.notStarted', { ref: objective.ref }));
    }
    await ask(objective, { kind: 'pause', requester: PERSON, text: say('turns.youPaused') });
  });
}

/**
 * The person's reply. It answers what the objective shows as its question: a pause first, and otherwise the lead's
 * question. So a yes to more budget is never taken as a yes to something that the lead asked meanwhile. With
 * `item`, it answers that one alone. A reply that answers and decides nothing also means "try now" to turns that wait.
 */
export async function replyToObjective(
  store: Store,
  key: ObjectiveKey,
  sent: ObjectiveReply,
  person: Approver | null,
  guard: Guard,
): Promise<void> {
  const files = decodeUploads(sent.attachments);
  const reply = { ...sent, text: textBeside(sent.text, files) };
  const teamFiles = reply.approved ? await filesForHandoff(store, key, guard) : null;
  const { ended, granted } = await changeAsPerson(store, key, person, async (objective) => {
    requireOpen(objective);
    const open = (await openQuestions(objective)).filter(({ id }) => id === (reply.item ?? id));
    if (reply.item && open.length === 0) {
      throw new RequestError('conflict', say('objectives.noItem', { ref: objective.ref, item: reply.item }));
    }
    const paused = open.some(({ kind }) => pauses(kind));
    const asked = paused ? undefined : open.find(({ kind }) => waits(kind));
    // A reply to a pause or a question must not also land what is held up.
    const holds = open.filter(({ kind }) => !waits(kind) && !(kind === 'ship' && (paused || asked)));
    const { text, approved = null, add_tokens: tokens, add_dollars: dollars } = reply;
    const isPlain = !asked && !reply.item && approved === null && !tokens && !dollars;
    const retried = isPlain ? await endOwnWaits(objective) : NO_WAITS;
    if (retried.members.length === 0) requireMeaning(objective, reply, open);

    const yes = asked ? null : approved;
    let offers: TokenOffer[] = [];
    if (yes === false) {
      if (tokens || dollars) throw new RequestError('invalid', say('objectives.noAddsNothing'));
      objective.record(PERSON, 'answer', text || 'No');
      const refused = mostPressing(open);
      if (refused?.kind === 'ship') {
        await abandonShipment(objective, refused.id);
        await closeQuestions(objective, [refused]);
      }
    } else {
      offers = await grant(objective, holds, reply, yes ? mostPressing(open)?.kind : undefined);
      if (yes && holds.some(({ kind }) => kind === 'check')) waiveMainCheck(objective);
      else if (holds.length > 0) objective.record(PERSON, 'answer', say('objectives.goOn'));
      await closeQuestions(objective, holds);
    }
    objective.progress();

    if (asked && (text || approved !== null)) {
      await closeQuestions(objective, [asked]);
      objective.record(PERSON, 'answer', answerWords(asked, reply));
      if (asked.handoff && approved) await approveHandoff(objective, asked.handoff, teamFiles);
      if (text || !asked.handoff || !approved)
        await deliverFromPerson(objective, objective.chart.lead, answerText(asked, reply), questionText(asked), files);
    } else if (text) {
      // The message's own entry holds its text alone.
      if (person) objective.record(PERSON, 'answer', text);
      await deliverFromPerson(objective, objective.chart.lead, text, '', files);
    }
    return { ended: retried, granted: offers };
  });
  await endSharedWaits(store, ended);
  if (granted.some(({ to }) => to === 'installation')) await shareInstallationCap(store);
}

function requireMeaning(
  { ref }: ObjectiveChange,
  { text, approved, add_tokens, add_dollars }: ObjectiveReply,
  open: QuestionRow[],
): void {
  if (open.length === 0 && (typeof approved === 'boolean' || !(text || add_tokens || add_dollars))) {
    const ways = say('objectives.howToAnswer');
    throw new RequestError('conflict', say('objectives.noQuestion', { ref, ways }));
  }
  const saysNothing = !text && !add_tokens && !add_dollars && typeof approved !== 'boolean';
  if (saysNothing && open.every(({ kind }) => waits(kind))) {
    throw new RequestError('invalid', say('objectives.needsAnswer', { ref }));
  }
}

/** Grants the amounts given, or else what the questions of the `accepted` kind offer. Gives the token offers taken. */
async function grant(
  objective: ObjectiveChange,
  holds: QuestionRow[],
  { add_tokens: tokens, add_dollars: dollars }: ObjectiveReply,
  accepted: QuestionKind | undefined,
): Promise<TokenOffer[]> {
  const offered = holds.find(({ kind }) => kind === accepted)?.offer;
  if (dollars) await grantDollars(objective, dollars);
  else if (offered?.to === 'dollars') await grantDollars(objective, offered.dollars);

  const asking = holds.filter(({ offer }) => offer !== null && offer.to !== 'dollars');
  const kind = tokens ? mostPressing(asking)?.kind : accepted;
  if (tokens && asking.length === 0) await grantTokens(objective, { to: 'objective', tokens }, PERSON);
  const taken: TokenOffer[] = [];
  for (const { offer, requester } of asking.filter((question) => question.kind === kind)) {
    if (!offer || offer.to === 'dollars') continue;
    await grantTokens(objective, { ...offer, tokens: tokens || offer.tokens }, requester);
    taken.push(offer);
  }
  return taken;
}

/** The rest of a stall's text is advice to the person. */
function questionText({ kind, text }: QuestionRow): string {
  return kind === 'stalled' ? 'The work has stalled. What should be done?' : text;
}

function answerText(question: QuestionRow, reply: ObjectiveReply): string {
  return inEnglish(answerWords(question, reply));
}

function answerWords({ kind }: QuestionRow, { text, approved }: ObjectiveReply): Words {
  const unstated = kind === 'approval' ? say('objectives.notApprovedYet') : '';
  const verdict = approved ? say('objectives.approved') : approved === false ? say('objectives.denied') : unstated;
  return joined([verdict, text ?? ''], ' ');
}
