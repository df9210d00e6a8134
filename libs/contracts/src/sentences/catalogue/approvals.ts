import type { Phrases } from '../phrases.ts';

export const approvals = {
  'approvals.coversCall': ['A yes covers this one call.', 'Un sí vale solo para esta llamada.'],
  'approvals.coversObjective': [
    'Approving for this objective also covers its later merges, tags and commands in your copy, and those that already wait.',
    'Aprobar para este objetivo vale también para sus próximas fusiones, etiquetas y comandos en tu copia, y para los que ya esperan.',
  ],
  'approvals.unlanded': ['Unlanded branches: {branches}.', 'Ramas sin fusionar: {branches}.'],
  'approvals.heldUp': [
    'The {shipment} that you approved is held up. {reason}\nClear the way, and try again. Or give it up, by denying this.',
    'Lo que aprobaste ({shipment}) está detenido. {reason}\nDespeja el camino y vuelve a intentarlo. O desiste, denegando esto.',
  ],
  'approvals.heldUpBefore': ['Before that, it was held up: {reason}', 'Antes estuvo detenido: {reason}'],
  'approvals.mayHaveHappened': [
    'The {shipment} may or may not have happened: {reason}',
    'No se sabe si se llevó a cabo ({shipment}): {reason}',
  ],
  'approvals.didNotHappen': ['The {shipment} did not happen: {reason}', 'No se llevó a cabo ({shipment}): {reason}'],
  'approvals.shipment.merge': ['merge of {ref}', 'fusión de {ref}'],
  'approvals.shipment.tag': ['tag {ref}', 'etiqueta {ref}'],
  'approvals.shipment.push': ['push of {ref}', 'push de {ref}'],
  'approvals.failedInside': [
    "It failed inside Lampson, and the worker's log has the details.",
    'Falló dentro de Lampson, y los detalles están en el log del worker.',
  ],
  'approvals.outcomeUnknown': [
    'Lampson cannot tell how far it came, so look at your repository. {cause}',
    'Lampson no sabe hasta dónde llegó, así que revisa tu repositorio. {cause}',
  ],
  'approvals.asksTool': ['{agent} asks to use {tool}.', '{agent} pide usar {tool}.'],
  'approvals.requestOf': ["{requester}'s {kind}", '{kind} de {requester}'],
  'approvals.covered': [
    "covered by the person's approval for this objective",
    'cubierta por la aprobación de la persona para este objetivo',
  ],
  'approvals.coveredInAdvance': [
    "covered by the person's approval in advance",
    'cubierta por la aprobación anticipada de la persona',
  ],
  'approvals.asksAgain': [
    "The next merge, tag or command in the person's copy asks again",
    'La próxima fusión, etiqueta o comando en la copia de la persona vuelve a preguntar',
  ],
  'approvals.forObjective': ['for this objective', 'para este objetivo'],
  'approvals.once': ['just this once', 'solo esta vez'],
  'approvals.noneStanding': [
    '{ref} has no standing approval, so its next request asks you anyway.',
    '{ref} no tiene una aprobación permanente, así que su próxima solicitud te preguntará de todos modos.',
  ],
  'approvals.approverRemoved': [
    '{name}, who gave it, was removed. {next}',
    '{name}, que la dio, fue eliminado. {next}',
  ],
  'approvals.asksMerge': ['{agent} asks to merge {branch} into {into}.', '{agent} pide fusionar {branch} en {into}.'],
  'approvals.mayHoldOthers': [
    'It may hold what {others} changed in your copy, so no earlier approval covers it.',
    'Puede llevar cambios de {others} en tu copia, así que ninguna aprobación anterior la cubre.',
  ],
  'approvals.asksTag': ['{agent} asks to tag {commit} as {name}.', '{agent} pide etiquetar {commit} como {name}.'],
  'approvals.forPullRequest': [', for a pull request into {base}', ', para un pull request hacia {base}'],
  'approvals.asksPush': [
    '{agent} asks to push {commit} to {into}{purpose}.',
    '{agent} pide hacer push de {commit} a {into}{purpose}.',
  ],
  'approvals.alreadyMerged': [
    'those commits are already on {main}, so there is nothing left to merge',
    'esos commits ya están en {main}, así que no queda nada que fusionar',
  ],
  'approvals.rewritten': [
    '{main} was rewritten, so the request is made anew',
    '{main} se reescribió, así que la solicitud se hace de nuevo',
  ],
  'approvals.inAdvance': ['its merges in advance', 'sus fusiones por adelantado'],
  'approvals.requesterLeft': ['its requester left the team', 'quien la pidió dejó el equipo'],
  'approvals.objectiveClosed': ['the objective is {status}', 'el objetivo está {status}'],
  'approvals.provided': ['provided that `{check}` passes', 'siempre que `{check}` pase'],
  'approvals.withoutCheck': ['though there is no check', 'aunque no hay comprobación'],
  'approvals.wroteInstead': [
    'the person wrote to you instead of answering',
    'la persona escribió en lugar de responder',
  ],
  'approvals.danger.deletion': ['recursive deletion', 'un borrado recursivo'],
  'approvals.danger.download': ['piping a download into a shell', 'pasar una descarga a un shell'],
  'approvals.danger.tables': ['dropping tables', 'eliminar tablas'],
  'approvals.danger.branch': ['forced branch deletion', 'el borrado forzado de una rama'],
  'approvals.danger.env': ['writing `.env`', 'escribir `.env`'],
  'approvals.asksDanger': [
    "Allow {what} in your project's folder, this once.",
    'Permitir {what} en la carpeta de tu proyecto, solo esta vez.',
  ],
  'approvals.asksOwnCopy': [
    'Run a command or change files in your own copy of the project.',
    'Ejecutar un comando o cambiar archivos en tu propia copia del proyecto.',
  ],
} as const satisfies Phrases;
