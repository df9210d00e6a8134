import type { Phrases } from '../phrases.ts';

export const guard = {
  'guard.diskFull': [
    'The disk that holds {path} is full ({free} free).',
    'El disco que guarda {path} está lleno ({free} libres).',
  ],
  'guard.freeSpace': ['Free some space.', 'Libera espacio.'],
  'guard.notShared': [
    '{branch} could not be shared: it must exist, with sound commits. {cause}',
    'No se pudo compartir {branch}: debe existir, con commits válidos. {cause}',
  ],
  'guard.notMirrored': [
    '{branch} was not updated in your repository, where it is checked out, locked or has commits of yours.',
    '{branch} no se actualizó en tu repositorio, donde está en uso, bloqueada o tiene commits tuyos.',
  ],
  'guard.looseEdits': [
    "Your uncommitted changes ({names}) are not in the agents' copies.",
    'Tus cambios sin commit ({names}) no están en las copias de los agentes.',
  ],
  'guard.looseEditsOnMain': [
    "Your uncommitted changes ({names}) are not in the agents' copies, and a merge that would overwrite one is refused. Commit those that the work should build on.",
    'Tus cambios sin commit ({names}) no están en las copias de los agentes, y se rechaza la fusión que sobrescriba alguno. Haz commit de aquellos de los que deba partir el trabajo.',
  ],
  'guard.copyShared': [
    'This objective shares your copy with {others}. A merge holds all that has changed there since its snapshot, whichever objective changed it.',
    'Este objetivo comparte tu copia con {others}. Una fusión lleva todo lo que haya cambiado ahí desde su instantánea, sea del objetivo que sea.',
  ],
  'guard.notInTeam': ['{agent} is not in the team {team}.', '{agent} no está en el equipo {team}.'],
  'guard.programMissing': [
    '{program} could not start: it is missing, or the folder {folder} is.',
    '{program} no pudo iniciarse: falta, o falta la carpeta {folder}.',
  ],
  'guard.noNetwork': [
    "An agent's private network could not start: {cause}",
    'No se pudo iniciar la red privada de un agente: {cause}',
  ],
  'guard.notStarted': ['{program} could not start: {cause}', '{program} no pudo iniciarse: {cause}'],
  'guard.moving': ['The project is moving to {to}.', 'El proyecto se está moviendo a {to}.'],
  'guard.stopping': ['git-guard is stopping.', 'git-guard se está deteniendo.'],
  'guard.fileCut': [
    "git-guard's file {path} is empty or cut, most likely by a power cut",
    'El archivo {path} de git-guard está vacío o cortado, seguramente por un corte de luz',
  ],
  'guard.fileLost': [
    '{problem}, and what it held is lost. Restore it from a backup, or delete it to go on without it.',
    '{problem}, y su contenido se ha perdido. Restáuralo desde una copia de seguridad, o bórralo para seguir sin él.',
  ],
  'guard.diskFullAt': ['The disk that holds {folder} is full', 'El disco que guarda {folder} está lleno'],
  'guard.gitFailedInCopy': ['git failed in the copy {path}: {stderr}', 'git falló en la copia {path}: {stderr}'],
  'guard.noCopy': ['The copy of {agent} cannot be made. {cause}', 'No se puede crear la copia de {agent}. {cause}'],
  'guard.rulesNotFolder': [
    '{rules} must be a folder, and not a link or a file.',
    '{rules} debe ser una carpeta, y no un enlace ni un archivo.',
  ],
  'guard.recordLost': [
    "git-guard's record of O-{number} is lost, most likely to a power cut. Cancel it, and give it again. Work that has not landed is then kept on archive/ branches.",
    'Se perdió el registro de O-{number} en git-guard, seguramente por un corte de luz. Cancélalo y vuelve a darlo. El trabajo sin fusionar se conserva entonces en ramas archive/.',
  ],
  'guard.notOpened': [
    'O-{number} was not opened on this guard. Cancel it, and give it again.',
    'O-{number} no se abrió en este git-guard. Cancélalo y vuelve a darlo.',
  ],
  'guard.closed': ['O-{number} is closed.', 'O-{number} está cerrado.'],
  'guard.repositoryAppeared': [
    'A repository appeared in {path} while agents worked there, so Lampson does not use it. To trust it, read its .git/config and delete {file}.',
    'Apareció un repositorio en {path} mientras los agentes trabajaban ahí, así que Lampson no lo usa. Para confiar en él, lee su .git/config y borra {file}.',
  ],
  'guard.changedUnconfined': [
    'While a command of {agent} ran without a sandbox, {changed} changed. A {rule} forbids {agent} to change that.',
    'Mientras un comando de {agent} se ejecutaba sin aislamiento, hubo cambios en {changed}. Una regla ({rule}) prohíbe a {agent} cambiar eso.',
  ],
  'guard.failedIn': ['git-guard failed in {call}: {message}', 'git-guard falló en {call}: {message}'],
  'guard.noSandbox': [
    'This objective runs without a sandbox: the rules stop mistakes, but not malice.',
    'Este objetivo se ejecuta sin aislamiento: las reglas frenan los errores, pero no la mala intención.',
  ],
  'guard.followsLater': [
    'O-{number} can follow only an earlier objective, and not O-{follows}.',
    'O-{number} solo puede continuar un objetivo anterior, y no O-{follows}.',
  ],
  'guard.folderIsLink': [
    '{folder} is a symbolic link. Replace it with a folder.',
    '{folder} es un enlace simbólico. Sustitúyelo por una carpeta.',
  ],
  'guard.foreignFiles': [
    "{path} holds files that are not a copy of this Lampson's. Move them away.",
    '{path} contiene archivos que no son una copia de este Lampson. Muévelos a otro sitio.',
  ],
  'guard.notAttachment': ["{path} is no attachment's path.", '{path} no es la ruta de un adjunto.'],
  'guard.turnEnded': ['The turn has ended, and its command was stopped.', 'El turno terminó, y su comando se detuvo.'],
  'guard.nulArgument': [
    '{program} cannot be given a NUL character.',
    'A {program} no se le puede pasar un carácter NUL.',
  ],
  'guard.unknownCall': [
    'git-guard has no call named {call}.',
    'git-guard no tiene ninguna llamada con el nombre {call}.',
  ],
  'guard.needsToken': [
    'git-guard does not listen without a token. Set LAMPSON_GUARD_TOKEN.',
    'git-guard no escucha sin un token. Define LAMPSON_GUARD_TOKEN.',
  ],
  'guard.takenOver': [
    'Another worker has taken over from turn {turn} of {agent}.',
    'Otro worker tomó el relevo del turno {turn} de {agent}.',
  ],
} as const satisfies Phrases;
