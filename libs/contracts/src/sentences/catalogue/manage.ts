import type { Phrases } from '../phrases.ts';

export const manage = {
  'manage.mcp': ['MCP server', 'servidor MCP'],
  'manage.lsp': ['language server', 'servidor de lenguaje'],
  'manage.on': ['on', 'activo'],
  'manage.off': ['off', 'inactivo'],
  'manage.changed': ['off, because its files changed', 'inactivo, porque sus archivos cambiaron'],
  'manage.unusable': ['unusable', 'inutilizable'],
  'manage.runs': ['runs', 'ejecuta'],
  'manage.gets': ['gets', 'recibe'],
  'manage.notAllowed': ['not allowed', 'sin permiso'],
  'manage.signIn': ['sign-in', 'sesión'],
  'manage.from': ['from', 'definido en'],
  'manage.preset': ['a preset', 'un valor predefinido'],
  'manage.turnOn': ['turn on', 'activar'],
  'manage.readOnly': ['read-only', 'solo lectura'],
  'manage.asks': ['asks (refused under strict)', 'pregunta (se rechaza con strict)'],
  'manage.underBoth': [
    'error: {name} is under both --{other} and --{flag}',
    'error: {name} aparece tanto en --{other} como en --{flag}',
  ],
  'manage.noExtensions': [
    'None yet. Add .lampson/plugins/NAME/plugin.json, .mcp.json or .lampson/lsp.json.',
    'Aún no hay ninguno. Añade .lampson/plugins/NOMBRE/plugin.json, .mcp.json o .lampson/lsp.json.',
  ],
  'manage.signInPort': [
    'The sign-in cannot listen on port {port} ({code}). Free it, and try again.',
    'El inicio de sesión no puede escuchar en el puerto {port} ({code}). Libéralo, y vuelve a intentarlo.',
  ],
  'manage.openAddress': ['Open this address in your browser:', 'Abre esta dirección en tu navegador:'],
  'manage.pasteAddress': [
    'If the browser is on another computer, paste here the address at which it ends up.',
    'Si el navegador está en otro equipo, pega aquí la dirección en la que termina.',
  ],
  'manage.wrongAddress': [
    'That is not the address of this sign-in.',
    'Esa no es la dirección de este inicio de sesión.',
  ],
  'manage.signInLate': [
    'Nobody signed in within {minutes} minutes. Run the command again.',
    'Nadie inició sesión en {minutes} minutos. Vuelve a ejecutar el comando.',
  ],
  'manage.keyAdded': [
    'Key {id} is for {reach}, at {#rate} requests a minute. It is shown only now:',
    'La clave {id} es para {reach}, a {#rate} peticiones por minuto. Solo se muestra ahora:',
  ],
  'manage.keyUse': ['Send it as "Authorization: Bearer <key>".', 'Envíala como "Authorization: Bearer <clave>".'],
  'manage.noKeys': ['No keys yet. Make one: lampson key add', 'Aún no hay claves. Crea una: lampson key add'],
  'manage.keyRemoved': ['Key {id} ({name}) no longer works.', 'La clave {id} ({name}) ya no funciona.'],
  'manage.everyAgent': ['every agent and team', 'todos los agentes y equipos'],
  'manage.personAdded': [
    '{name} approves as {identity}. Their token is shown only now:',
    '{name} aprueba como {identity}. Su token solo se muestra ahora:',
  ],
  'manage.pairThem': [
    'To sign their browser in: lampson person pair {name}',
    'Para iniciar sesión en su navegador: lampson person pair {name}',
  ],
  'manage.noPeople': [
    'Nobody has a token of their own yet. Add one: lampson person add NAME',
    'Aún nadie tiene un token propio. Añade a alguien: lampson person add NOMBRE',
  ],
  'manage.personRemoved': [
    '{name} is removed. Their token and their browsers no longer get in.',
    'Se eliminó a {name}. Su token y sus navegadores ya no entran.',
  ],
  'manage.pairNotRunning': [
    'Lampson is not running, so a link would lead nowhere. Start it with `lampson up`.',
    'Lampson no está en marcha, así que un enlace no llevaría a ningún sitio. Inícialo con `lampson up`.',
  ],
  'manage.pairValid': [
    'It signs one browser in, within {minutes} minutes.',
    'Inicia sesión en un navegador, durante {minutes} minutos.',
  ],
  'manage.pairLocal': [
    'Only this computer can open it. For a phone, put an HTTPS proxy in front and set LAMPSON_PUBLIC_URL.',
    'Solo este equipo puede abrirlo. Para un teléfono, pon delante un proxy HTTPS y define LAMPSON_PUBLIC_URL.',
  ],
  'manage.listTakesNoFiles': ['error: --list takes no files', 'error: --list no admite archivos'],
  'manage.noProjects': [
    'No projects yet. A folder becomes one when you use Lampson in it.',
    'Aún no hay proyectos. Una carpeta pasa a serlo cuando usas Lampson en ella.',
  ],
  'manage.missing': ['missing', 'falta'],
  'manage.sayWhere': [
    'Say where a missing folder went, or forget it:',
    'Di adónde fue una carpeta que falta, u olvídala:',
  ],
  'manage.moved': [
    'The project is now at {path}, as {slug}, with its history and unlanded work.',
    'El proyecto está ahora en {path}, como {slug}, con su historial y su trabajo sin fusionar.',
  ],
  'manage.pausedByMove': [
    'O-{id} is paused. To resume it: {command}',
    'O-{id} está en pausa. Para reanudarlo: {command}',
  ],
  'manage.objectivesCancelled': [
    'Its open objectives are cancelled: {refs}.',
    'Sus objetivos abiertos se cancelaron: {refs}.',
  ],
  'manage.noneOpen': ['It had no open objective.', 'No tenía ningún objetivo abierto.'],
  'manage.forgotten': ['{path} is forgotten. {objectives}', 'Se olvidó {path}. {objectives}'],
  'manage.nothingDeleted': [
    'Nothing was deleted. Its history and unlanded work come back when you use Lampson in that folder again.',
    'No se borró nada. Su historial y su trabajo sin fusionar vuelven cuando uses Lampson de nuevo en esa carpeta.',
  ],
  'manage.discarded': ['Discarded the copies of:', 'Se descartaron las copias de:'],
  'manage.putBack': ['Put back in .lampson/:', 'Repuestos en .lampson/:'],
  'manage.keptLimits': ['{files} files of {megabytes} MB each', '{files} archivos de {megabytes} MB cada uno'],
  'manage.nothingLost': ['No file of .lampson/ is lost.', 'No se ha perdido ningún archivo de .lampson/.'],
  'manage.lost': ['Lost, and put back by `{command}`:', 'Perdidos, y que repone `{command}`:'],
  'manage.deleted': [
    'Deleted one by one, and put back only when you name them:',
    'Borrados uno a uno, y que solo se reponen si los nombras:',
  ],
  'manage.unkept': [
    'With no current copy, being links, unreadable or over the limit of {limits}:',
    'Sin copia actual, por ser enlaces, ilegibles o superar el límite de {limits}:',
  ],
  'manage.noPersonas': [
    'No personas. They are read from .claude/agents, here and in your home folder.',
    'No hay personalidades. Se leen de .claude/agents, aquí y en tu carpeta personal.',
  ],
  'manage.unusedFields': ['{file}: not taken over: {fields}', '{file}: no se tomó: {fields}'],
  'manage.agentWritten': [
    "Wrote .lampson/agents/{id}.agent.json. Add it to a team's members, or give it work:",
    'Se escribió .lampson/agents/{id}.agent.json. Añádelo a los miembros de un equipo, o dale trabajo:',
  ],
  'manage.hasCopies': [
    'Lampson has copies. To put them back: {command}',
    'Lampson tiene copias. Para reponerlos: {command}',
  ],
  'manage.gone': [
    'Gone from .lampson/, as after `git clean`: {files}\n{offer}',
    'Faltan en .lampson/, como tras `git clean`: {files}\n{offer}',
  ],
  'manage.noTeams': ['No teams yet. Create one: {command}', 'Aún no hay equipos. Crea uno: {command}'],
  'manage.suggestion': [
    "Lampson can test each merge. The project's files suggest:",
    'Lampson puede comprobar cada fusión. Los archivos del proyecto sugieren:',
  ],
  'manage.useThese': ['Use these?', '¿Usar estos?'],
  'manage.teamWritten': ['Edit it in {file}, or give it work:', 'Edítalo en {file}, o dale trabajo:'],
  'manage.addSuggestion': [
    "To have each merge tested, add what the project's files suggest to that file:",
    'Para que se compruebe cada fusión, añade a ese archivo lo que sugieren los archivos del proyecto:',
  ],
  'manage.teamDeleted': ['Team {id} is deleted.', 'El equipo {id} se eliminó.'],
  'manage.workKept': ['Its unmerged work is kept on:', 'Su trabajo sin fusionar se conserva en:'],
  'manage.leads': ['leads', 'lidera'],
  'manage.reportsTo': ['reports to {boss}', 'depende de {boss}'],
  'manage.inherited': ['from {file}: {names}', 'de {file}: {names}'],
  'manage.defaultModel': ['the default', 'el modelo por defecto'],
  'manage.models': [
    'models: {lead} for the lead, {others} for the others',
    'modelos: {lead} para el líder, {others} para los demás',
  ],
  'manage.teamNamed': ['Team {id}', 'El equipo {id}'],
  'manage.nothingToConfirm': [
    '{subject} sets none of {fields}: nothing to confirm.',
    '{subject} no define ninguno de {fields}: no hay nada que confirmar.',
  ],
  'manage.forTeam': ['team {id}', 'el equipo {id}'],
  'manage.confirmed': ['Confirmed for {subject}:', 'Confirmado para {subject}:'],
  'manage.stillWaits': [
    'What it takes from {file} still waits ({fields}): {command}',
    'Lo que toma de {file} sigue pendiente ({fields}): {command}',
  ],
  'manage.closeTab': [
    'You can close this tab. The terminal says how the sign-in went.',
    'Puedes cerrar esta ventana. La terminal dice si se pudo entrar.',
  ],
  'manage.noSuchSignIn': ['No such sign-in.', 'No existe ese inicio de sesión.'],
} as const satisfies Phrases;
