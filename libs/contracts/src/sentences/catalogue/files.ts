import type { Phrases } from '../phrases.ts';

export const files = {
  'files.type.text': ['text in double quotes', 'texto entre comillas dobles'],
  'files.type.number': ['a number without quotes', 'un número sin comillas'],
  'files.type.whole': ['a whole number', 'un número entero'],
  'files.type.boolean': ['true or false, without quotes', 'true o false, sin comillas'],
  'files.type.list': ['a list in [ ]', 'una lista entre [ ]'],
  'files.type.object': ['an object in { }', 'un objeto entre { }'],
  'files.theFile': ['the file', 'el archivo'],
  'files.missing': ['is missing; add it, as {expected}', 'falta; añádelo, como {expected}'],
  'files.mustBe': ['must be {expected}, but is {given}', 'debe ser {expected}, pero es {given}'],
  'files.oneOf': ['one of {values}', 'uno de {values}'],
  'files.either': ['{first}, or {second}', '{first}, o {second}'],
  'files.above': ['above {size}', 'mayor que {size}'],
  'files.atLeast': ['at least {size}', 'como mínimo {size}'],
  'files.atMost': ['at most {size}', 'como máximo {size}'],
  'files.characters': ['{n} characters long', 'de {n} caracteres'],
  'files.entries': ['{n} entries long', 'de {n} elementos'],
  'files.notRegular': [
    'is not a regular file; put a JSON file in its place',
    'no es un archivo normal; pon un archivo JSON en su lugar',
  ],
  'files.brokenLink': [
    'is a link that leads nowhere; mend it, or delete it',
    'es un enlace que no lleva a ninguna parte; arréglalo o bórralo',
  ],
  'files.misnamed': [
    '{path}: is not read, since the name of a file in this folder must end in {suffix}',
    '{path}: no se lee, porque el nombre de un archivo de esta carpeta debe terminar en {suffix}',
  ],
  'files.unreadable': [
    'cannot be read ({code}); check its permissions',
    'no se puede leer ({code}); revisa sus permisos',
  ],
  'files.notUtf8': [
    'line {line}: is not UTF-8 text; save the file as UTF-8',
    'línea {line}: no es texto UTF-8; guarda el archivo como UTF-8',
  ],
  'files.empty': [
    'is empty; write a JSON object in it, or delete it',
    'está vacío; escribe en él un objeto JSON, o bórralo',
  ],
  'files.tooLarge': [
    'is larger than the limit of {bytes} bytes; shorten it',
    'supera el límite de {bytes} bytes; acórtalo',
  ],
  'files.misspelt': [
    '{field}: is not a known key and has no effect; did you mean "{meant}"?',
    '{field}: no es una clave conocida y no tiene efecto; ¿querías decir "{meant}"?',
  ],
  'files.syntax.notJson': [
    'this is not JSON; put keys and text in straight double quotes',
    'esto no es JSON; pon las claves y los textos entre comillas dobles rectas',
  ],
  'files.syntax.key': ['a key in double quotes is missing', 'falta una clave entre comillas dobles'],
  'files.syntax.value': ['a value is missing', 'falta un valor'],
  'files.syntax.colon': ['a colon is missing', 'faltan dos puntos'],
  'files.syntax.comma': ['a comma is missing before this', 'falta una coma antes de esto'],
  'files.syntax.brace': ['a closing } is missing', 'falta una } de cierre'],
  'files.syntax.bracket': ['a closing ] is missing', 'falta un ] de cierre'],
  'files.syntax.more': ['there is more after the closing }; remove it', 'hay algo después de la } de cierre; quítalo'],
  'files.syntax.comment': ['a comment is never closed', 'un comentario no se cierra'],
  'files.syntax.quote': [
    'a closing quote is missing; write a line break inside text as \n',
    'faltan las comillas de cierre; dentro de un texto, escribe un salto de línea como \n',
  ],
  'files.syntax.backslash': [
    'a backslash inside text must be doubled',
    'dentro de un texto, una barra invertida se escribe doble',
  ],
  'files.syntax.control': [
    'text holds a control character; write a tab as \\t',
    'un texto contiene un carácter de control; escribe un tabulador como \\t',
  ],
  'files.syntax.fence': [
    'this is a Markdown fence; remove the lines with ```',
    'esto es un bloque de código de Markdown; quita las líneas con ```',
  ],
  'files.syntax.nan': [
    'JSON has no NaN or Infinity; write a number',
    'JSON no tiene NaN ni Infinity; escribe un número',
  ],
  'files.syntax.case': ['write true, false or null in lower case', 'escribe true, false o null en minúsculas'],
  'files.syntax.invisible': [
    'this is an invisible character, such as a no-break space; delete it',
    'esto es un carácter invisible, como un espacio de no separación; bórralo',
  ],
  'files.syntax.number': [
    'write a number in digits alone, with a point for decimals',
    'escribe los números solo con cifras, y con punto para los decimales',
  ],
  'files.tooDeepAt': [
    'line {line}: nested more than {most} levels deep; flatten it',
    'línea {line}: hay más de {most} niveles anidados; aplánalo',
  ],
  'files.twice': [
    '{field}: is given twice, again on line {line}; keep one',
    '{field}: aparece dos veces, de nuevo en la línea {line}; deja solo una',
  ],
  'files.nul': [
    '{field}: holds a NUL character (\\u0000); remove it',
    '{field}: contiene un carácter NUL (\\u0000); quítalo',
  ],
  'files.syntax.invalid': ['this is not a valid JSON value', 'esto no es un valor JSON válido'],
  'files.at': ['line {line}, column {column}: {reason}', 'línea {line}, columna {column}: {reason}'],
  'files.pointedThousands': [
    'line {line}: {typed} is read as {value}; if you mean {meant}, remove the point',
    'línea {line}: {typed} se lee como {value}; si quieres decir {meant}, quita el punto',
  ],
  'files.unconfirmed': [
    '{path}: {waiting}: no effect until you confirm these values with `lampson team confirm {id}`',
    '{path}: {waiting}: no tiene efecto hasta que confirmes estos valores con `lampson team confirm {id}`',
  ],
  'files.sameId': ['id: {path} has the same id; keep one', 'id: {path} tiene el mismo id; deja solo uno'],
  'files.otherId': [
    'id: is "{given}", but the file is named for "{id}"; change the id, or rename the file',
    'id: es "{given}", pero el nombre del archivo corresponde a "{id}"; cambia el id, o el nombre del archivo',
  ],
  'files.reservedId': ['id: "{id}" is reserved; choose another', 'id: "{id}" está reservado; elige otro'],
  'files.builtInAlone': [
    ', or use another id: the built-in one works only alone',
    ', o usa otro id: el agente incluido solo trabaja por su cuenta',
  ],
  'files.agentBroken': [
    'the agent "{agent}" has a broken file; fix {problem}',
    'el agente "{agent}" tiene un archivo con errores; corrige {problem}',
  ],
  'files.agentWithoutFile': [
    'the agent "{agent}" has no file; create .lampson/agents/{agent}.agent.json{builtIn}',
    'el agente "{agent}" no tiene archivo; crea .lampson/agents/{agent}.agent.json{builtIn}',
  ],
  'files.folderUnreadable': [
    '{folder} cannot be listed ({code}). Make it a folder that you can read.',
    'No se puede listar {folder} ({code}). Haz que sea una carpeta que puedas leer.',
  ],
  'files.tooManyFiles': [
    '{folder} holds more than the limit of {most} files. Move some away.',
    '{folder} supera el límite de {most} archivos. Saca algunos.',
  ],
  'files.misplaced': [
    "{path}: {key}: has no effect here; it belongs in a team's file",
    '{path}: {key}: aquí no tiene efecto; va en el archivo de un equipo',
  ],
  'files.noBreakSpace': [
    '{path}: {field}: holds a no-break space, which a shell does not read as a space; type it again',
    '{path}: {field}: contiene un espacio de no separación, que un shell no lee como espacio; escríbelo de nuevo',
  ],
  'files.deleted': ['The file of "{id}" has been deleted', 'El archivo de "{id}" se ha borrado'],
  'files.exists': ['{path} already exists', '{path} ya existe'],
  'files.changed': ['{path} has changed since it was read', '{path} ha cambiado desde que se leyó'],
  'files.notSaved': [
    '{change}, so nothing was saved. Read it again, and make your change on that.',
    '{change}, así que no se guardó nada. Vuelve a leerlo, y haz tu cambio sobre esa versión.',
  ],
  'files.tooDeep': ['{path}: is nested too deep; flatten it', '{path}: tiene demasiados niveles anidados; aplánalo'],
  'files.unwritable': [
    "{path} cannot be written ({code}). Check its folder's permissions and space.",
    'No se puede escribir {path} ({code}). Revisa los permisos y el espacio de su carpeta.',
  ],
  'files.memberTwice': [
    'members[{index}].agent: "{agent}" is listed twice; remove one',
    'members[{index}].agent: "{agent}" aparece dos veces; quita una',
  ],
  'files.memberReserved': [
    'members[{index}].agent: the id "{agent}" is reserved; give this agent another',
    'members[{index}].agent: el id "{agent}" está reservado; dale otro a este agente',
  ],
  'files.notMember': [
    '"{name}" is not a member; use one of {members}',
    '"{name}" no es miembro; usa uno de estos: {members}',
  ],
  'files.bossCycle': [
    'members.reports_to: {cycle} is a cycle; one of them needs another boss or none',
    'members.reports_to: {cycle} es un ciclo; uno de ellos necesita otro jefe, o ninguno',
  ],
  'files.inheritedDelivery': [
    'deliver: "branch" from .lampson/project.json needs copies; give the team "deliver": "main", or remove "worktrees": false',
    'deliver: "branch", de .lampson/project.json, necesita copias; dale al equipo "deliver": "main", o quita "worktrees": false',
  ],
  'files.delivery': [
    'deliver: "branch" needs copies; remove it, or "worktrees": false',
    'deliver: "branch" necesita copias; quítalo, o quita "worktrees": false',
  ],
  'files.parallelNeedsCopies': [
    'parallel: above 1 needs copies in a git project, or a merge would hold the changes of the other objectives; set it to 1, or remove "worktrees": false',
    'parallel: más de 1 necesita copias en un proyecto con git, o una fusión llevaría los cambios de los otros objetivos; ponlo a 1, o quita "worktrees": false',
  ],
  'files.notHost': [
    'network[{index}]: {entry} is not a host; write example.com, *.example.com:443 or *',
    'network[{index}]: {entry} no es un host; escribe example.com, *.example.com:443 o *',
  ],
  'files.tooManyForwards': [
    'forward: has more than the limit of {most} entries',
    'forward: supera el límite de {most} elementos',
  ],
  'files.notEndpoint': [
    'forward[{index}]: {entry} is not host:port; write localhost:5432',
    'forward[{index}]: {entry} no es host:puerto; escribe localhost:5432',
  ],
  'files.portTaken': [
    "forward[{index}]: port {port} is taken on a member's localhost; forward another",
    'forward[{index}]: el puerto {port} está ocupado en el localhost de un miembro; reenvía otro',
  ],
} as const satisfies Phrases;
