import type { Phrases } from '../phrases.ts';

export const routines = {
  // What is wrong with a routine.
  'routines.badWhen': [
    'when: "{when}" is not a schedule. {why} Write it like "weekdays 08:00", "every 6h", "once {year}-03-01 09:00", or a cron line such as "0 8 * * 1-5".',
    'when: "{when}" no es un horario. {why} Escríbelo como "laborables 08:00", "cada 6h", "once {year}-03-01 09:00", o una línea de cron como "0 8 * * 1-5".',
  ],
  'routines.whenEmpty': ['It is empty.', 'Está vacío.'],
  'routines.whenWord': ['"{word}" is not a day or a time.', '"{word}" no es un día ni una hora.'],
  'routines.whenTime': ['A day has no time "{word}".', 'Un día no tiene la hora "{word}".'],
  'routines.whenTwoTimes': ['A phrase takes one time of day.', 'Una frase admite una sola hora del día.'],
  'routines.whenNoDate': ['It needs a date that exists.', 'Necesita una fecha que exista.'],
  'routines.whenNoDay': ['It names no day.', 'No nombra ningún día.'],
  'routines.whenSpan': [
    'It needs a length of time, such as 30m, 6h or 2d, of at most {years} years.',
    'Necesita una duración, como 30m, 6h o 2d, de {years} años como máximo.',
  ],
  'routines.whenTooOften': [
    'A routine runs at most once a minute.',
    'Una rutina se ejecuta como mucho una vez por minuto.',
  ],
  'routines.whenCron': [
    'A cron line has five fields: minute (0-59), hour (0-23), day (1-31), month (1-12) and weekday (0-7).',
    'Una línea de cron tiene cinco campos: minuto (0-59), hora (0-23), día (1-31), mes (1-12) y día de la semana (0-7).',
  ],
  'routines.whenNever': ['That day never comes.', 'Ese día no llega nunca.'],
  'routines.passed': [
    'when: the time of "{when}" has passed in {tz}. Give one that is still to come, such as "tomorrow 09:00" or "in 2h".',
    'when: la hora de "{when}" ya pasó en {tz}. Indica una que esté por llegar, como "mañana 09:00" o "en 2h".',
  ],
  'routines.badZone': [
    'tz: "{tz}" is not the name of a time zone. Write it like Europe/Madrid, America/Argentina/Buenos_Aires or UTC.',
    'tz: "{tz}" no es el nombre de una zona horaria. Escríbela como Europe/Madrid, America/Argentina/Buenos_Aires o UTC.',
  ],
  'routines.teamAndAgent': ['Give `team` or `agent`, not both.', 'Indica `team` o `agent`, no ambos.'],
  'routines.nul': ['if: a command cannot hold a NUL character.', 'if: un comando no puede contener un carácter NUL.'],
  'routines.unknown': [
    'This project has no routine {id}. `lampson routine list` shows those that it has.',
    'Este proyecto no tiene la rutina {id}. `lampson routine list` muestra las que tiene.',
  ],
  'routines.tooMany': [
    'A project has at most {#most} routines. Remove one first.',
    'Un proyecto tiene como máximo {#most} rutinas. Elimina una primero.',
  ],
  'routines.noText': ['action.text: give the text of the objective.', 'action.text: indica el texto del objetivo.'],
  'routines.otherAction': [
    'The action type "{type}" is not supported. A schedule can only give an objective: use the type "objective", with a `team` and a `text`.',
    'El tipo de acción "{type}" no está soportado. Un horario solo puede dar un objetivo: usa el tipo "objective", con `team` y `text`.',
  ],

  // Why a due time has no objective.
  'routines.missed': [
    'Missed while Lampson was off or busy. Of several missed times, only the latest counts.',
    'Pasó mientras Lampson estaba apagado u ocupado. De varias horas perdidas, solo cuenta la última.',
  ],
  'routines.overtaken': [
    'The routine was turned off, or given other times, before this one could run.',
    'La rutina se apagó, o cambió de horario, antes de poder ejecutarse.',
  ],
  'routines.stillOpen': ['The last run, {ref}, was still open.', 'La ejecución anterior, {ref}, seguía abierta.'],
  'routines.capReached': [
    'The monthly cap left too little for a run: {#spent} of {#cap} tokens were spent.',
    'El tope mensual no dejaba bastante para una ejecución: se habían gastado {#spent} de {#cap} tokens.',
  ],
  'routines.capReserved': [
    'Another {#reserved} were reserved for calls that had not ended.',
    'Otros {#reserved} estaban reservados para llamadas sin terminar.',
  ],
  'routines.ifSaidNo': [
    'Its `if` command ended with exit code {code}.',
    'Su comando `if` terminó con el código de salida {code}.',
  ],
  'routines.ifStopped': [
    'Its `if` command did not finish: it was killed, went over a limit of the sandbox, or ran for more than {seconds} seconds.',
    'Su comando `if` no terminó: fue interrumpido, superó un límite del entorno aislado o tardó más de {seconds} segundos.',
  ],
  'routines.couldNotStart': ['It could not start. {problem}', 'No pudo empezar. {problem}'],
  'routines.objectiveFailed': ['{ref} failed: {result}', '{ref} falló: {result}'],

  // Why a routine is off.
  'routines.failedOften': [
    'Routine {id} ("{title}") failed {n} times in a row, and is now off. The last time: {last}',
    'La rutina {id} ("{title}") falló {n} veces seguidas y está apagada. La última vez: {last}',
  ],
  'routines.teamDeleted': ['Its team was deleted.', 'Su equipo fue eliminado.'],
  'routines.projectForgotten': ['Its project was forgotten.', 'Su proyecto fue olvidado.'],
  'routines.over': ['Its last time has come.', 'Ya llegó su última hora programada.'],
  'routines.notification': ['A routine in {project} is off', 'Una rutina de {project} está apagada'],

  // The ledger.
  'routines.added': ['Added for {who}, {when} ({tz}): {text}', 'Añadida para {who}, {when} ({tz}): {text}'],
  'routines.changed': ['Changed: {fields}', 'Modificada: {fields}'],
  'routines.turnedOn': ['Turned on', 'Encendida'],
  'routines.turnedOff': ['Turned off', 'Apagada'],
  'routines.approverRemoved': [
    'Its merges are no longer approved in advance, as {name} was removed.',
    'Sus fusiones ya no están aprobadas de antemano, porque {name} fue eliminado.',
  ],
  'routines.turnedOffFor': ['Turned off. {reason}', 'Apagada. {reason}'],
  'routines.leftOff': ['Left off', 'Sigue apagada'],
  'routines.removed': ['Removed: {title}', 'Eliminada: {title}'],
  'routines.signed': ['(by {name})', '(por {name})'],
  'routines.gave': ['Given by routine {id}, for {time} ({tz})', 'Dado por la rutina {id}, para el {time} ({tz})'],
  'routines.gaveNow': [
    'Given by routine {id}, which the person ran',
    'Dado por la rutina {id}, ejecutada por la persona',
  ],
  'routines.budgetCut': [
    "Its budget is the {#tokens} tokens that are left of the routine's monthly cap",
    'Su presupuesto son los {#tokens} tokens que quedan del tope mensual de la rutina',
  ],

  // The command line.
  'routines.cliId': [
    'Give the number that `lampson routine list` shows.',
    'Indica el número que muestra `lampson routine list`.',
  ],
  'routines.cliWho': [
    'Say who takes it, with --team ID or --agent ID.',
    'Indica quién la recibe, con --team ID o --agent ID.',
  ],
  'routines.cliNoChange': [
    'Say what to change, such as --when "daily 03:00".',
    'Indica qué cambiar, como --when "diario 03:00".',
  ],
  'routines.cliNone': [
    'No routines yet. Make one: lampson routine add "what to do" --team ID --when "weekdays 08:00"',
    'Aún no hay rutinas. Crea una: lampson routine add "qué hacer" --team ID --when "laborables 08:00"',
  ],
  'routines.cliNext': ['Routine {id} runs next ({tz}):', 'Próximas ejecuciones de la rutina {id} ({tz}):'],
  'routines.cliOff': ['off', 'apagada'],
  'routines.cliIsOff': ['Routine {id} is off.', 'La rutina {id} está apagada.'],
  'routines.cliMonth': [
    'This month: {#runs} {runs|run|runs}, {#skips} {skips|skip|skips}, {#spent} tokens',
    'Este mes: {#runs} {runs|ejecución|ejecuciones}, {#skips} {skips|omitida|omitidas}, {#spent} tokens',
  ],
  'routines.cliRun': ['{ref}  {status}  {#spent} tokens', '{ref}  {status}  {#spent} tokens'],
  'routines.cliBudget': ['Each run may spend {#budget} tokens.', 'Cada ejecución puede gastar {#budget} tokens.'],
  'routines.cliNoBudget': ['A run has no cap of its own.', 'Una ejecución no tiene tope propio.'],
  'routines.cliCap': ["A month's runs may spend {#cap}.", 'Las de un mes pueden gastar {#cap}.'],
  'routines.cliNoCap': ['There is no monthly cap: --monthly sets one.', 'No hay tope mensual: --monthly fija uno.'],
  'routines.cliPreapproved': [
    'Its merges are approved in advance, unless their check fails.',
    'Sus fusiones están aprobadas de antemano, salvo que falle su comprobación.',
  ],
  'routines.cliStarted': ['{ref} was given. Follow it: {follow}', 'Se dio {ref}. Síguelo: {follow}'],
  'routines.cliSkipped': ['No objective was given.', 'No se dio ningún objetivo.'],
  'routines.cliRemoved': [
    'Routine {id} is removed. Its objectives stay.',
    'La rutina {id} fue eliminada. Sus objetivos se conservan.',
  ],
  'routines.cliNoServer': [
    'Routines run only while `lampson up` does, and it is not running.',
    'Las rutinas solo se ejecutan mientras `lampson up` está en marcha, y no lo está.',
  ],
  'routines.cliTurnOn': ['turn it on again', 'encenderla de nuevo'],
  'routines.cliLeaveOff': ['leave it off', 'dejarla apagada'],
} as const satisfies Phrases;
