import type { Phrases } from '../phrases.ts';

export const projects = {
  'projects.moved': ['The project moved from {from} to {to}', 'El proyecto se movió de {from} a {to}'],
  'projects.forgotten': ['The project was forgotten', 'El proyecto se olvidó'],
  'projects.sameButCase': [
    '{path} is already a project, and differs only in case. Rename one of the folders.',
    '{path} ya es un proyecto, y solo cambian las mayúsculas. Cambia el nombre de una de las carpetas.',
  ],
  'projects.noSlug': [
    'after: no project has the slug "{after}". Give the last one listed.',
    'after: ningún proyecto tiene el slug "{after}". Indica el último de la lista.',
  ],
  'projects.wasForgotten': [
    'The project {path} was forgotten. Register its folder to bring it back.',
    'El proyecto {path} se olvidó. Registra su carpeta para recuperarlo.',
  ],
  'projects.notFound': [
    'There is no project "{name}". Register its folder with POST /v1/projects.',
    'No hay un proyecto "{name}". Registra su carpeta con POST /v1/projects.',
  ],
  'projects.ambiguous': [
    'Several projects are named "{name}". Use a slug: {choices}.',
    'Varios proyectos se llaman "{name}". Usa un slug: {choices}.',
  ],
  'projects.restored': ['Restored {files}', 'Se restauró {files}'],
  'projects.discarded': ['Discarded the copies of {files}', 'Se descartaron las copias de {files}'],
  'projects.pausedByMove': [
    'O-{number} is paused until you resume it.',
    'O-{number} está en pausa hasta que lo reanudes.',
  ],
  'projects.movedHere': [
    'This project moved here from {from}, and has kept its history.',
    'Este proyecto se movió aquí desde {from}, y conserva su historial.',
  ],
  'projects.movedOrCopied': [
    "{path} holds members' copies from {from}, which is gone. If the project moved here, keep its history with `lampson project move {quotedFrom} {quotedPath}`. If this is a copy of it, delete its .lampson/worktrees.",
    '{path} contiene copias de miembros de {from}, que ya no existe. Si el proyecto se movió aquí, conserva su historial con `lampson project move {quotedFrom} {quotedPath}`. Si es una copia suya, borra su .lampson/worktrees.',
  ],
  'projects.isCopy': [
    "This is a copy of {from}, with a history of its own. The members' copies that came along are now in {folder}.",
    'Esto es una copia de {from}, con su propio historial. Las copias de los miembros que venían con ella están ahora en {folder}.',
  ],
  'projects.nameUnused': [
    'The name {name} was not used: a project at a given path is named after its folder.',
    'El nombre {name} no se ha usado: un proyecto con ruta lleva el nombre de su carpeta.',
  ],
  'projects.remembered': [
    'This project was forgotten. Its history is back.',
    'Este proyecto estaba olvidado. Su historial ha vuelto.',
  ],
  'projects.alreadyThere': ['The project is at {path} already.', 'El proyecto ya está en {path}.'],
  'projects.twoHistories': [
    '{path} is a project with objectives of its own, and two histories cannot be joined. To give up that one for good, run `lampson project forget {quoted}`, and then move again.',
    '{path} es un proyecto con objetivos propios, y dos historiales no se pueden unir. Para renunciar a ese para siempre, ejecuta `lampson project forget {quoted}` y vuelve a mover.',
  ],
  'projects.noPath': [
    'No project has the path {path}. `lampson project list` shows their paths.',
    'Ningún proyecto tiene la ruta {path}. `lampson project list` muestra sus rutas.',
  ],
  'projects.noDemo': [
    'Only `lampson up` offers the demo here. Run `lampson demo` instead.',
    'Solo `lampson up` ofrece aquí la demostración. Ejecuta `lampson demo`.',
  ],
  'projects.unfit': [
    "{path} cannot be a project: {reason}. Give the project's own folder.",
    '{path} no puede ser un proyecto: {reason}. Indica la carpeta propia del proyecto.',
  ],
  'projects.folderGone': [
    "The project's folder {project} is gone. Put it back, or use `lampson project move` or `lampson project forget`.",
    'La carpeta del proyecto, {project}, ya no existe. Reponla, o usa `lampson project move` o `lampson project forget`.',
  ],
  'projects.badName': [
    '{name} cannot name a folder. Use 1 to {most} bytes, with no slash and no leading dot.',
    '{name} no puede ser el nombre de una carpeta. Usa de 1 a {most} bytes, sin barras y sin punto al principio.',
  ],
  'projects.notCreated': [
    '{folder} cannot be created ({code}). Check what is there, or use another name.',
    'No se puede crear {folder} ({code}). Mira qué hay ahí, o usa otro nombre.',
  ],
  'projects.relative': [
    '{path} is a relative path. Give it in full, from "/".',
    '{path} es una ruta relativa. Indícala completa, desde "/".',
  ],
  'projects.folderMissing': ['does not exist', 'no existe'],
  'projects.folderClosed': ['cannot be opened ({code})', 'no se puede abrir ({code})'],
  'projects.badFolder': ['The folder {path} {reason}. Check the path.', 'La carpeta {path} {reason}. Revisa la ruta.'],
  'projects.isFile': ['{path} is a file. Give a folder.', '{path} es un archivo. Indica una carpeta.'],
  'projects.systemFolder': ['it is a system folder', 'es una carpeta del sistema'],
  'projects.homeFolder': [
    'it is your home folder, and members would read all of it',
    'es tu carpeta personal, y los miembros la leerían entera',
  ],
  'projects.lampsonFolder': [
    "it is Lampson's home, which holds your keys",
    'es la carpeta de Lampson, que guarda tus claves',
  ],
  'projects.innerFolder': [
    'it belongs to git or to Lampson, inside another project',
    'pertenece a git o a Lampson, dentro de otro proyecto',
  ],
  'projects.stillThere': [
    '{from} is still there, so {to} is a copy or another project, and has a history of its own. If it takes the place of {from}, first rename or delete that folder.',
    '{from} sigue ahí, así que {to} es una copia u otro proyecto, y tiene su propio historial. Si va a ocupar el lugar de {from}, antes cambia el nombre de esa carpeta o bórrala.',
  ],
  'projects.noSharedCommit': [
    'its repository shares no commit with that one',
    'su repositorio no comparte ningún commit con aquel',
  ],
  'projects.noRepository': ['it has no git repository, and that one had', 'no tiene un repositorio git, y aquel sí'],
  'projects.notTheSame': [
    '{to} is not the project that was at {from}: {reason}. Check the path.',
    '{to} no es el proyecto que estaba en {from}: {reason}. Revisa la ruta.',
  ],
  'projects.copyDamaged': [
    'The copy of {path} is damaged, most likely by a power cut. Discard it.',
    'La copia de {path} está dañada, seguramente por un corte de luz. Descártala.',
  ],
  'projects.noCopy': ['Lampson has no copy of {path}.', 'Lampson no tiene una copia de {path}.'],
  'projects.notMissing': ['{path} is not missing.', '{path} no falta.'],
} as const satisfies Phrases;
