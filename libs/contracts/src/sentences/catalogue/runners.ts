import type { Phrases } from '../phrases.ts';

export const runners = {
  'runners.stopped': ['{agent} is played by {title}. {cause}', '{title} hace de {agent}. {cause}'],
  'runners.missing': [
    "`{program}` is not on the PATH of Lampson. Install it with `{install}`, or change `runner` in the agent's file.",
    '`{program}` no está en el PATH de Lampson. Instálalo con `{install}`, o cambia `runner` en el archivo del agente.',
  ],
  'runners.untested': [
    'Its version is {version}, and Lampson was tested with {tested}. Install that with `{install}`, or set LAMPSON_UNTESTED_RUNNERS={runner} to try this one.',
    'Su versión es {version}, y Lampson se probó con la {tested}. Instala esa con `{install}`, o define LAMPSON_UNTESTED_RUNNERS={runner} para probar esta.',
  ],
  'runners.needsSandbox': [
    "It runs commands without asking, so it is never started without the sandbox. Start Lampson without --no-sandbox, or change `runner` in the agent's file.",
    'Ejecuta comandos sin preguntar, así que nunca se inicia sin el aislamiento. Inicia Lampson sin --no-sandbox, o cambia `runner` en el archivo del agente.',
  ],
  'runners.needsCopy': [
    "It cannot ask before it writes in your own copy. Turn `worktrees` on for the team, or change `runner` in the agent's file.",
    'No puede preguntar antes de escribir en tu propia copia. Activa `worktrees` en el equipo, o cambia `runner` en el archivo del agente.',
  ],
  'runners.hasToolList': [
    "Its own tools cannot be held to the agent's `tools` list. Remove that list, or change `runner` in the agent's file.",
    'Sus propias herramientas no se pueden limitar a la lista `tools` del agente. Quita esa lista, o cambia `runner` en el archivo del agente.',
  ],
  'runners.wrongApi': [
    "It speaks only the `{wanted}` API, and {model} is called through the `{api}` API. Give the agent another `model`, or set that model's `api` if its provider has both.",
    'Solo habla la API `{wanted}`, y a {model} se le llama por la API `{api}`. Dale al agente otro `model`, o fija el `api` de ese modelo si su proveedor tiene ambas.',
  ],
  'runners.exited': ['It exited with code {code}.', 'Terminó con el código {code}.'],
  'runners.killed': ['It was killed.', 'Su proceso fue terminado a la fuerza.'],
  'runners.printed': ['It last printed: {output}', 'Lo último que escribió: {output}'],
  'runners.wouldNotStart': ['It could not open a session: {error}', 'No pudo abrir una sesión: {error}'],
  'runners.silent': [
    'It asked for nothing in {#seconds} seconds, and was stopped.',
    'No pidió nada en {#seconds} segundos, y se detuvo.',
  ],
  'runners.flooded': [
    'It printed over {#megabytes} MB, and was stopped.',
    'Escribió más de {#megabytes} MB, y se detuvo.',
  ],
  'runners.unreadable': ['Its output could not be read: {error}', 'No se pudo leer su salida: {error}'],
  'runners.overLimit': [
    'It passed a limit of the sandbox, and was stopped {excess}.',
    'Superó un límite del aislamiento, y se detuvo ({excess}).',
  ],
  'runners.noTeamTools': ["It started without the team's tools.", 'Arrancó sin las herramientas del equipo.'],
  'runners.gaveUp': [
    'It stopped without a request that Lampson could pass on to the model: {said}',
    'Se detuvo sin una petición que Lampson pudiera pasar al modelo: {said}',
  ],
  'runners.tooManyRefused': [
    'Lampson refused {#count} of its requests, and stopped it. The last one: {reason}',
    'Lampson rechazó {#count} de sus peticiones, y lo detuvo. La última: {reason}',
  ],
  'runners.lost': [
    'git-guard has restarted since it started the agent.',
    'git-guard se ha reiniciado desde que inició el agente.',
  ],
  'runners.testFailed': ['It did not end its test turn.', 'No terminó su turno de prueba.'],
  'runners.works': [
    'version {version} played a turn with the scripted model. Lampson was tested with {tested}.',
    'la versión {version} hizo un turno con el modelo de guion. Lampson se probó con la {tested}.',
  ],
  'runners.usedBy': ['It plays {agents}.', 'Hace de {agents}.'],
  'runners.absent': [
    'Optional, and not installed (with the versions that were tested): {runners}',
    'Opcionales, y sin instalar (con las versiones que se probaron): {runners}',
  ],
  'runners.option': [
    'what plays the members, or the lead and the others: {names}',
    'qué hace de los miembros, o del líder y de los demás: {names}',
  ],
  'runners.badOption': [
    'Give one of {names}, or two with a comma for the lead and the others.',
    'Indica uno de {names}, o dos con una coma para el líder y los demás.',
  ],
} as const satisfies Phrases;
