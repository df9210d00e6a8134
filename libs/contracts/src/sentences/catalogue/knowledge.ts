import type { Phrases } from '../phrases.ts';

export const knowledge = {
  'knowledge.moved': ['has moved', 'cambió de sitio'],
  'knowledge.notFile': ['is not a file', 'no es un archivo'],
  'knowledge.tooLarge': ['is over {megabytes} MB', 'supera {megabytes} MB'],
  'knowledge.notText': ['is not text', 'no es texto'],
  'knowledge.unreadable': ['cannot be read ({code})', 'no se puede leer ({code})'],
  'knowledge.badLink': [
    'is a link that leads to no document that members may read',
    'es un enlace que no lleva a un documento que los miembros puedan leer',
  ],
  'knowledge.cut': [
    '{name} is long, so members are given only its first {chars} characters.',
    '{name} es largo, así que los miembros solo reciben sus primeros {chars} caracteres.',
  ],
  'knowledge.mention': ['@{mention} in {file}', '@{mention} en {file}'],
  'knowledge.noFile': ['names no file within the repository', 'no indica ningún archivo del repositorio'],
  'knowledge.hidden': ['is hidden from members', 'está oculto para los miembros'],
  'knowledge.tooDeep': ['is over {depth} imports deep', 'está a más de {depth} importaciones de profundidad'],
  'knowledge.tooManyImports': ['comes after {n} other imports', 'viene después de otras {n} importaciones'],
  'knowledge.leftOut': [
    "{subject} {problem}, so it is not among the members' instructions.",
    '{subject} {problem}, así que no está entre las instrucciones de los miembros.',
  ],
  'knowledge.noteLeftOut': [
    '{path} {problem}, so it is not taken into memory.',
    '{path} {problem}, así que no se incorpora a la memoria.',
  ],
  'knowledge.skill': ['The skill {path} {problem}.', 'La habilidad {path} {problem}.'],
  'knowledge.skillFolder': ['The skill folder {path} {problem}.', 'La carpeta de habilidades {path} {problem}.'],
  'knowledge.tooManySkills': [
    'has over {most} entries, and those after them are not offered',
    'tiene más de {most} entradas, y las siguientes no se ofrecen',
  ],
  'knowledge.twinSkill': [
    'is not offered: another one in its folder is named "{name}"',
    'no se ofrece: otra de su carpeta se llama "{name}"',
  ],
  'knowledge.notOffered': ['is not offered: {reason}', 'no se ofrece: {reason}'],
  'knowledge.linkOutOfProject': [
    'it is a link that leads out of the project, or nowhere',
    'es un enlace que lleva fuera del proyecto, o a ninguna parte',
  ],
  'knowledge.linkToNowhere': ['it is a link that leads nowhere', 'es un enlace que no lleva a ninguna parte'],
  'knowledge.linkOutOfFolder': [
    'is a link that leads out of its folder, or nowhere',
    'es un enlace que lleva fuera de su carpeta, o a ninguna parte',
  ],
  'knowledge.skillFile': ['its SKILL.md {problem}', 'su SKILL.md {problem}'],
  'knowledge.openFrontMatter': [
    'its front matter does not end with a line of ---',
    'su cabecera (front matter) no termina con una línea de ---',
  ],
  'knowledge.noDescription': [
    'has no description in front matter, so members see only its name',
    'no tiene descripción en su cabecera (front matter), así que los miembros solo ven su nombre',
  ],
  'knowledge.looseLine': [
    'has a line of front matter that is no field, and is left out: {line}',
    'tiene en su cabecera (front matter) una línea que no es un campo, y se omite: {line}',
  ],
  'knowledge.misspelt': ['its {name} must be named SKILL.md', 'su {name} debe llamarse SKILL.md'],
  'knowledge.skillTooDeep': [
    '{folder}/SKILL.md lies one folder too deep',
    '{folder}/SKILL.md está una carpeta más adentro de lo debido',
  ],
  'knowledge.looseSkill': ['it must be a folder with a SKILL.md', 'debe ser una carpeta con un SKILL.md'],
  'knowledge.more': [
    'There are over {n} problems with instruction files and skills. Mend these to see the rest.',
    'Hay más de {n} problemas con los archivos de instrucciones y las habilidades. Corrige estos para ver el resto.',
  ],
  'knowledge.tooManyFiles': [
    '{folder}: only the first {n} files are read',
    '{folder}: solo se leen los primeros {n} archivos',
  ],
  'knowledge.twinPersona': ['{file}: has the same name as {other}', '{file}: tiene el mismo nombre que {other}'],
  'knowledge.brokenLink': [
    'is a link that is broken, or leads out of the project',
    'es un enlace roto, o que lleva fuera del proyecto',
  ],
  'knowledge.unclosedFrontMatter': [
    'its front matter has no closing ---',
    'su cabecera (front matter) no tiene el --- de cierre',
  ],
  'knowledge.noBody': ['has no text after its front matter', 'no tiene texto tras su cabecera (front matter)'],
  'knowledge.noId': [
    'its name has no letter or digit from a to z and 0 to 9, of which an id could be made',
    'su nombre no tiene ninguna letra de la a a la z ni dígito del 0 al 9 con que formar un id',
  ],
} as const satisfies Phrases;
