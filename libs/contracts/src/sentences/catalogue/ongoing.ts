import type { Phrases } from '../phrases.ts';

export const ongoing = {
  'ongoing.waits': ['{lead} waits for a message: {text}', '{lead} espera un mensaje: {text}'],
  'ongoing.waitsUntil': [
    '{lead} waits for a message, or until {time}: {text}',
    '{lead} espera un mensaje, o hasta {time}: {text}',
  ],
  'ongoing.whyWait': ['{lead} waits for a message, at no cost.', '{lead} espera un mensaje, sin coste.'],
  'ongoing.whyWaitUntil': [
    '{lead} waits for a message or a time, at no cost.',
    '{lead} espera un mensaje o una hora, sin coste.',
  ],
  'ongoing.wakeLead': ['Nothing, or write to {lead} to wake it.', 'Nada, o escribe a {lead} para despertarlo.'],
  'ongoing.whyQueued': [
    'It is queued, as its team already has {count} objectives open. The oldest is {ref}.',
    'Está en cola, porque su equipo ya tiene {count} objetivos abiertos. El más antiguo es {ref}.',
  ],
  'ongoing.whyFollows': [
    'It is queued until {ref}, which it follows, has closed.',
    'Está en cola hasta que se cierre {ref}, al que continúa.',
  ],
  'ongoing.whenOneCloses': [
    'Nothing: the queue moves when one of them closes.',
    'Nada: la cola avanza cuando se cierre uno de ellos.',
  ],
  'ongoing.movedToFront': ['Moved to the front of the queue', 'Movido al principio de la cola'],
  'ongoing.notQueued': [
    '{ref} has already started, so it is in no queue.',
    '{ref} ya ha empezado, así que no está en ninguna cola.',
  ],
  'ongoing.isFirst': ['{ref} is first in its queue.', '{ref} es el primero de su cola.'],
  'ongoing.whichObjective': [
    'The team {team} has several objectives open: {refs}. Write to one of them, with `lampson objective tell ID MEMBER "text"` or on its page.',
    'El equipo {team} tiene varios objetivos abiertos: {refs}. Escribe a uno de ellos, con `lampson objective tell ID MIEMBRO "texto"` o en su página.',
  ],
  'ongoing.grantedElsewhere': [
    'The cap that it shares with {ref} was raised',
    'Se ha subido el tope que comparte con {ref}',
  ],
  'ongoing.installationCapRaised': [
    "The installation's daily cap was raised for today",
    'Se ha subido por hoy el tope diario de la instalación',
  ],
  'ongoing.fromApp': ['From the app "{app}": {text}', 'De la app "{app}": {text}'],
  'ongoing.appsWriteToLead': [
    'A key writes only to the lead, {lead}. Leave `recipient` out.',
    'Una clave solo escribe al líder, {lead}. Omite `recipient`.',
  ],
  'ongoing.tooManyUnread': [
    '{ref} has {#count} unread messages from apps, which is the limit. Send this again once its lead has read them.',
    '{ref} tiene {#count} mensajes de apps sin leer, que es el límite. Vuelve a enviarlo cuando su líder los haya leído.',
  ],
  'ongoing.outside': ['Outside data ({source}):', 'Datos externos ({source}):'],
} as const satisfies Phrases;
