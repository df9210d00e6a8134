import type { Phrases } from '../phrases.ts';

export const objectives = {
  'objectives.earlierWork': [
    'Earlier unlanded work is kept: {branches}',
    'Se conserva el trabajo anterior sin fusionar: {branches}',
  ],
  'objectives.notFound': [
    'This project has no objective {ref}. List its objectives.',
    'Este proyecto no tiene un objetivo {ref}. Consulta la lista de sus objetivos.',
  ],
  'objectives.closed': [
    '{ref} is already {status}. To go on from it, give a new objective that follows it.',
    '{ref} ya está {status}. Para continuarlo, da un objetivo nuevo que lo siga.',
  ],
  'objectives.conflict': [
    '{one} and {other} would conflict in {files}',
    '{one} y {other} entrarían en conflicto en {files}',
  ],
  'objectives.processesLeft': [
    'Its processes may still run: {cause}',
    'Puede que sus procesos sigan en marcha: {cause}',
  ],
  'objectives.settingsChanged': [
    'Its settings changed, and apply from now on',
    'Sus ajustes cambiaron, y se aplican desde ahora',
  ],
  'objectives.teamChanged': [
    "The team's settings changed, and apply from now on",
    'Los ajustes del equipo cambiaron, y se aplican desde ahora',
  ],
  'objectives.leftBehind': ['Left behind:', 'Quedó pendiente:'],
  'objectives.unread': [
    "{recipient} has not read the person's message #{id}",
    '{recipient} no ha leído el mensaje #{id} de la persona',
  ],
  'objectives.unmerged': ['{branch} is not merged', '{branch} no está fusionada'],
  'objectives.uncommitted': ['{agent} has uncommitted changes: {files}', '{agent} tiene cambios sin commit: {files}'],
  'objectives.cancelledByApp': ['The app {app} cancelled it.', 'La app {app} lo canceló.'],
  'objectives.teamDeleted': ['The team was deleted.', 'El equipo se eliminó.'],
  'objectives.keyNeedsText': [
    'A reply from a key needs a `text`.',
    'Una respuesta enviada con una clave necesita un `text`.',
  ],
  'objectives.idempotencyKeyUsed': [
    'That Idempotency-Key was used for a different objective. Send a new key.',
    'Esa Idempotency-Key se usó para otro objetivo. Envía una nueva.',
  ],
  'objectives.follows': ['It follows {ref}', 'Continúa {ref}'],
  'objectives.givenByApp': ['Given by the app {app}, with its key', 'Dado por la app {app}, con su clave'],
  'objectives.teamOrAgent': ['Give `team` or `agent`, not both.', 'Indica `team` o `agent`, no los dos.'],
  'objectives.idempotencyKeyTooLong': [
    'An Idempotency-Key has at most {most} characters.',
    'Una Idempotency-Key tiene como máximo {most} caracteres.',
  ],
  'objectives.pullRequest': ['Pull request: {url}', 'Pull request: {url}'],
  'objectives.pullRequestLink': ['To open the pull request: {url}', 'Para abrir el pull request: {url}'],
  'objectives.takesIt': ['{lead} takes it', '{lead} lo toma'],
  'objectives.leads': ['{lead} leads', '{lead} lidera'],
  'objectives.handoffOpen': [
    '{ref}, handed off to {crew}, is not finished',
    '{ref}, traspasado a {crew}, no ha terminado',
  ],
  'objectives.notApprovedYet': ['Not approved yet; the person says:', 'Aún sin aprobar; la persona dice:'],
  'objectives.approved': ['APPROVED.', 'APROBADO.'],
  'objectives.denied': ['DENIED: do not do it.', 'DENEGADO: no lo hagas.'],
  'objectives.notStarted': [
    '{ref} has not started. Cancel it, or pause the one ahead of it.',
    '{ref} no ha empezado. Cancélalo, o pausa el que va delante.',
  ],
  'objectives.noItem': [
    '{ref} has no open item {item}. The inbox lists what waits.',
    '{ref} no tiene un aviso {item} abierto. La bandeja lista lo que espera.',
  ],
  'objectives.noAddsNothing': [
    'A no adds nothing. Deny, or give `add_tokens` or `add_dollars`, but not both.',
    'Un no no añade nada. Deniega, o indica `add_tokens` o `add_dollars`, pero no las dos cosas.',
  ],
  'objectives.goOn': ['Go on', 'Sigue'],
  'objectives.howToAnswer': [
    "A merge is answered by its approval's id, in the inbox. To send a message, give only a text.",
    'Una fusión se responde con el id de su aprobación, en la bandeja. Para enviar un mensaje, indica solo un texto.',
  ],
  'objectives.noQuestion': ['{ref} has no open question. {ways}', '{ref} no tiene ninguna pregunta abierta. {ways}'],
  'objectives.needsAnswer': [
    '{ref} waits for an answer. Reply with a text, or approve or deny.',
    '{ref} espera una respuesta. Responde con un texto, o aprueba o deniega.',
  ],
  'objectives.noSuchMember': [
    '"{name}" is not a member of this team. You may write to: {members}.',
    '"{name}" no es miembro de este equipo. Puedes escribir a: {members}.',
  ],
} as const satisfies Phrases;
