import type { Phrases } from '../phrases.ts';

export const handoffs = {
  'handoffs.handed': ['Handed off to {team}, as {ref}', 'Traspasado a {team}, como {ref}'],
  'handoffs.received': [
    'Handed off by {ref}, whose budget it draws on',
    'Traspasado por {ref}, de cuyo presupuesto gasta',
  ],
  'handoffs.ask': [
    '{lead} asks to hand this off to {team}, on this budget:\n{text}',
    '{lead} pide traspasar esto a {team}, con este presupuesto:\n{text}',
  ],
  'handoffs.notMade': [
    'The handoff to {team} was not made, as the two teams would now wait for each other',
    'El traspaso a {team} no se hizo, porque ahora los dos equipos se esperarían el uno al otro',
  ],
  'handoffs.noTeam': ['The handoff to {team} was not made. {problem}', 'El traspaso a {team} no se hizo. {problem}'],
  'handoffs.sourceClosed': [
    '{ref}, whose budget it drew on, has closed.',
    '{ref}, de cuyo presupuesto gastaba, se ha cerrado.',
  ],
  'handoffs.back.done': ['{ref}, handed off to {team}, is done.', '{ref}, traspasado a {team}, está terminado.'],
  'handoffs.back.failed': ['{ref}, handed off to {team}, has failed.', '{ref}, traspasado a {team}, ha fallado.'],
  'handoffs.back.cancelled': ['{ref}, handed off to {team}, was cancelled.', '{ref}, traspasado a {team}, se canceló.'],
  'handoffs.why': ['{lead} waits for {ref}, handed off to {team}.', '{lead} espera a {ref}, traspasado a {team}.'],
  'handoffs.whyNothing': ['Nothing: its result wakes {lead}.', 'Nada: su resultado despierta a {lead}.'],
  'handoffs.from': ['Handed off by {ref}', 'Traspasado por {ref}'],
  'handoffs.title': ['Handoffs', 'Traspasos'],
  'handoffs.together': [
    'With the objectives that share its budget: {#spent} tokens',
    'Con los objetivos que comparten su presupuesto: {#spent} tokens',
  ],
} as const satisfies Phrases;
