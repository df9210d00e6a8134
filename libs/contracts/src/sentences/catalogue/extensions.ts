import type { Phrases } from '../phrases.ts';

export const extensions = {
  'extensions.allowed': ['{variable}: allowed', '{variable}: permitida'],
  'extensions.notAllowed': ['{variable}: not allowed', '{variable}: no permitida'],
  'extensions.signedIn': ['Signed in: {target}', 'Sesión iniciada: {target}'],
  'extensions.signedOut': ['Signed out', 'Sesión cerrada'],
  'extensions.turnedOn': ['Turned on: {target}', 'Activada: {target}'],
  'extensions.turnedOff': ['Turned off', 'Desactivada'],
  'extensions.byPermission': ['by permission', 'según el permiso'],
  'extensions.label.plugin': ['plugin {name}', 'plugin {name}'],
  'extensions.label.mcp': ['MCP server {name}', 'servidor MCP {name}'],
  'extensions.label.lsp': ['language server {name}', 'servidor de lenguaje {name}'],
  'extensions.asksCall': [
    '{agent} asks to call {tool} of the {label} ({into}).',
    '{agent} pide llamar a {tool}, del {label} ({into}).',
  ],
  'extensions.unusable': ['The {label} cannot be turned on. {problem}', 'El {label} no se puede activar. {problem}'],
  'extensions.changedMeanwhile': [
    'The {label} has changed since it was shown. Look at it again first.',
    'El {label} ha cambiado desde que se mostró. Revísalo de nuevo primero.',
  ],
  'extensions.asksFor': ['It asks for: {names}.', 'Pide: {names}.'],
  'extensions.asksForNone': ['It asks for none.', 'No pide ninguna.'],
  'extensions.noVariable': [
    'The {label} does not ask for the variable "{name}". {known}',
    'El {label} no pide la variable "{name}". {known}',
  ],
  'extensions.alwaysGets': [
    'The {label} gets {name} whenever it is on. Turn it off instead.',
    'El {label} recibe {name} siempre que está activo. Desactívalo si no quieres eso.',
  ],
  'extensions.turnOnFirst': ['Turn it on first.', 'Actívalo primero.'],
  'extensions.noTools': ['It has none.', 'No tiene ninguna.'],
  'extensions.tools': ['It has: {names}.', 'Tiene: {names}.'],
  'extensions.noTool': [
    'The {label} has no tool "{given}". {known}',
    'El {label} no tiene una herramienta "{given}". {known}',
  ],
  'extensions.known': ['There are: {names}.', 'Hay: {names}.'],
  'extensions.notFound': [
    'There is no plugin, MCP server or language server "{name}".',
    'No hay ningún plugin, servidor MCP ni servidor de lenguaje "{name}".',
  ],
  'extensions.either': ['{first} or {second}', '{first} o {second}'],
  'extensions.ambiguous': [
    'Several extensions are named "{name}". Say {ids}.',
    'Varias extensiones se llaman "{name}". Indica {ids}.',
  ],
  'extensions.signInAlone': [
    'Send `redirect_url`, `callback_url` or `sign_out` alone.',
    'Envía `redirect_url`, `callback_url` o `sign_out` sin nada más.',
  ],
  'extensions.noSignIn': [
    'The {label} has no sign-in. Only an MCP server with a `url` has one.',
    'El {label} no tiene inicio de sesión. Solo lo tiene un servidor MCP con `url`.',
  ],
  'extensions.notOn': [
    'The {label} is not on. First run {command}.',
    'El {label} no está activo. Ejecuta antes {command}.',
  ],
  'extensions.offNow': [
    'The {label} is off, because its files changed. Members lack its tools until you turn it on again.',
    'El {label} está desactivado porque sus archivos cambiaron. Los miembros no tendrán sus herramientas hasta que lo actives de nuevo.',
  ],
  'extensions.unusableNow': [
    'Members lack the tools of the {label}, which cannot be used: {problem}',
    'Los miembros no tienen las herramientas del {label}, que no se puede usar: {problem}',
  ],
  'extensions.failure': ['The {label} {failure}', 'El {label} {failure}'],
  'extensions.tooManyPlugins': [
    '{place}: has more than the limit of {most} plugins; remove some',
    '{place}: supera el límite de {most} plugins; quita algunos',
  ],
  'extensions.sharedFolder': [
    'Its folder leads to {folder}, which holds more than the plugin. Give it its own.',
    'Su carpeta lleva a {folder}, que contiene más que el plugin. Dale una propia.',
  ],
  'extensions.originalLanguage': [
    ", since it needs the original Lampson's own language",
    ', porque necesita el lenguaje propio del Lampson original',
  ],
  'extensions.badKind': [
    'The kind "{kind}" is unsupported{why}. Rewrite it as a program, with "kind": "exec".',
    'El tipo "{kind}" no es compatible{why}. Reescríbelo como programa, con "kind": "exec".',
  ],
  'extensions.noCommand': [
    'It has no `command`. Add one, such as "python3 main.py".',
    'No tiene `command`. Añade uno, como "python3 main.py".',
  ],
  'extensions.twinTools': [
    'Two of its tools are named "{name}". Rename one.',
    'Dos de sus herramientas se llaman "{name}". Cambia el nombre de una.',
  ],
  'extensions.disabled': [
    'Its file says "disabled": true. Remove that first.',
    'Su archivo dice "disabled": true. Quita eso primero.',
  ],
  'extensions.foreignKey': [
    '{file}: mcpServers.{name}.{key}: has no effect; use {form} in "{instead}"',
    '{file}: mcpServers.{name}.{key}: no tiene efecto; usa {form} en "{instead}"',
  ],
  'extensions.badType': [
    'The type "{type}" is unsupported. Use "stdio", "http" or "sse".',
    'El tipo "{type}" no es compatible. Usa "stdio", "http" o "sse".',
  ],
  'extensions.commandOrUrl': [
    'It needs either `command` or `url`. Give it one of them.',
    'Necesita `command` o `url`. Dale solo uno de los dos.',
  ],
  'extensions.badUrl': [
    'Its `url` must be an address such as https://example.com/mcp.',
    'Su `url` debe ser una dirección como https://example.com/mcp.',
  ],
  'extensions.longTimeout': [
    'Its `timeout` is over the limit of {seconds} seconds. Lower it.',
    'Su `timeout` supera el límite de {seconds} segundos. Redúcelo.',
  ],
  'extensions.incomplete': [
    'It needs `command` and `languages`. Add what is missing.',
    'Necesita `command` y `languages`. Añade lo que falta.',
  ],
  'extensions.nul': ['cannot hold a NUL character', 'no puede contener un carácter NUL'],
  'extensions.variableName': ['must be a name of letters, digits and _', 'debe ser un nombre de letras, dígitos y _'],
  'extensions.tooManyServers': ['has more than the limit of {most} servers', 'supera el límite de {most} servidores'],
  'extensions.vsCodeKey': [
    'is what VS Code calls it; rename it to "mcpServers"',
    'es como lo llama VS Code; cámbialo a "mcpServers"',
  ],
  'extensions.strayServer': [
    'is a server outside "mcpServers"; put it inside',
    'es un servidor fuera de "mcpServers"; ponlo dentro',
  ],
  'extensions.ownVariable': [
    "It asks for {name}, which is Lampson's own. Give it a variable with another name.",
    'Pide {name}, que es del propio Lampson. Dale una variable con otro nombre.',
  ],
  'extensions.badReference': [
    'Lampson cannot expand {form}. Write {plain} or {withDefault}.',
    'Lampson no puede expandir {form}. Escribe {plain} o {withDefault}.',
  ],
  'extensions.variableRefused': [
    'asks for {names}, which is not allowed for it. To allow that, run {fix}.',
    'pide {names}, que no tiene permitido. Para permitirlo, ejecuta {fix}.',
  ],
  'extensions.variableUnset': [
    "needs {names}, which is not set in Lampson's environment or in {home}/.env.",
    'necesita {names}, que no está definido en el entorno de Lampson ni en {home}/.env.',
  ],
  'extensions.expandsBadly': [
    "has no http or https address once {url} is expanded. Correct the variable's value.",
    'no tiene una dirección http ni https al expandir {url}. Corrige el valor de la variable.',
  ],
  'extensions.tooLarge': [
    'It is larger than the limit of {files} files or {megabytes} MB. Install what it needs outside its folder.',
    'Supera el límite de {files} archivos o {megabytes} MB. Instala lo que necesita fuera de su carpeta.',
  ],
  'extensions.unreadable': [
    'Its files cannot be read ({cause}). Check their permissions.',
    'No se pueden leer sus archivos ({cause}). Revisa sus permisos.',
  ],
  'extensions.installTypeScript': [
    "Install TypeScript in the project (a team's `setup` does so in each copy), or `npm install -g typescript`.",
    'Instala TypeScript en el proyecto (el `setup` de un equipo lo hace en cada copia), o con `npm install -g typescript`.',
  ],
  'extensions.reinstall': ['Install it anew: `{command}`.', 'Instálalo de nuevo: `{command}`.'],
  'extensions.install': ['Install it: `{command}`.', 'Instálalo: `{command}`.'],
  'extensions.stopped': ['was stopped', 'se detuvo'],
  'extensions.sentTooMuch': ['sent over {megabytes} MB and was stopped', 'envió más de {megabytes} MB y se detuvo'],
  'extensions.silent': ['gave no answer in {seconds} s and was stopped', 'no respondió en {seconds} s y se detuvo'],
  'extensions.failed': ['failed: {cause}', 'falló: {cause}'],
  'extensions.cannotStart': ['cannot start ({cause}). {fix}', 'no puede arrancar ({cause}). {fix}'],
  'extensions.trialFailed': ['It {failure}', 'El servidor {failure}'],
  'extensions.noFolder': [
    'cannot start in {cwd}: its sandbox has no such folder. Its `cwd` must be committed, or lie outside the project.',
    'no puede arrancar en {cwd}: su sandbox no tiene esa carpeta. Su `cwd` debe estar en un commit, o fuera del proyecto.',
  ],
  'extensions.ended': ['ended with {ending}', 'terminó con {ending}'],
  'extensions.notLsp': ['sent something that is not LSP ({cause})', 'envió algo que no es LSP ({cause})'],
  'extensions.streamClosed': ['closed its event stream', 'cerró su flujo de eventos'],
  'extensions.tooManyTools': ['has over {most} tools', 'tiene más de {most} herramientas'],
  'extensions.strayLines': [
    'printed over {most} lines that are not MCP',
    'escribió más de {most} líneas que no son MCP',
  ],
  'extensions.unreachable': ['cannot be reached: {why}.', 'no está accesible: {why}.'],
  'extensions.howToSignIn': [
    'run {command} or use Extensions in the dashboard',
    'ejecuta {command} o usa Extensiones en el panel',
  ],
  'extensions.signInExpired': [
    'no longer accepts its sign-in, which has expired or was revoked. To sign in again, {how}.',
    'ya no acepta su sesión, que caducó o fue revocada. Para iniciarla de nuevo, {how}.',
  ],
  'extensions.noSignInPage': [
    'The {label} has no https page to sign in on. Tell whoever runs it.',
    'El {label} no tiene una página https donde iniciar sesión. Avisa a quien lo administra.',
  ],
  'extensions.startAgain': ['{why} To start again, {how}.', '{why} Para empezar de nuevo, {how}.'],
  'extensions.strayCallback': [
    'That address does not belong to an open sign-in at the {label}.',
    'Esa dirección no corresponde a un inicio de sesión abierto en el {label}.',
  ],
  'extensions.signInLate': [
    'The sign-in took over {minutes} minutes.',
    'El inicio de sesión tardó más de {minutes} minutos.',
  ],
  'extensions.signInRefused': ['The sign-in was refused ({why}).', 'Se rechazó el inicio de sesión ({why}).'],
  'extensions.noReason': ['no reason given', 'sin indicar el motivo'],
  'extensions.noToken': ['The sign-in gave no token.', 'El inicio de sesión no dio ningún token.'],
  'extensions.notRenewed': [
    'could not renew its sign-in: the authorization server {cause}. If that lasts, {how}.',
    'no pudo renovar su sesión: el servidor de autorización {cause}. Si sigue así, {how}.',
  ],
  'extensions.tryAgain': ['Try again.', 'Vuelve a intentarlo.'],
  'extensions.giveClient': [
    'Give the server a token in `headers`, or the id of a client that is registered with it in `oauth.clientId`.',
    'Dale al servidor un token en `headers`, o el id de un cliente registrado en él en `oauth.clientId`.',
  ],
  'extensions.signInFailed': [
    'The sign-in at the {label} {cause}\n{fix}',
    'El inicio de sesión en el {label} {cause}\n{fix}',
  ],
  'extensions.checkUrl': [
    'Check its `url`: the path often ends in /mcp or /sse.',
    'Revisa su `url`: la ruta suele terminar en /mcp o /sse.',
  ],
  'extensions.answered': ['answered {status}{body}.', 'respondió {status}{body}.'],
  'extensions.otherRevision': [
    'speaks only revision {revisions} of MCP, and Lampson does not. Update the older of the two.',
    'solo habla la revisión {revisions} de MCP, y Lampson no. Actualiza el más antiguo de los dos.',
  ],
  'extensions.notMcp': [
    'answered with something that is not MCP, such as a web page. {fix}',
    'respondió con algo que no es MCP, como una página web. {fix}',
  ],
  'extensions.redirects': [
    'Its headers follow no redirect to another host, so put the new address in `url`.',
    'Sus cabeceras no siguen una redirección a otro host, así que pon la nueva dirección en `url`.',
  ],
  'extensions.sendLess': ['Send it less.', 'Envíale menos.'],
  'extensions.rateLimited': [
    'It limits how often it is called, so try again later.',
    'Limita la frecuencia de las llamadas, así que inténtalo más tarde.',
  ],
  'extensions.serverFault': [
    'The fault is on its side, so try again later.',
    'El fallo es suyo, así que inténtalo más tarde.',
  ],
  'extensions.dropped': [
    'It may have dropped the connection. The next call makes a new one.',
    'Puede que haya cortado la conexión. La próxima llamada abre otra.',
  ],
  'extensions.connectionRefused': [
    'refused the connection ({cause}). Start it, or correct its `url`.',
    'rechazó la conexión ({cause}). Inícialo, o corrige su `url`.',
  ],
  'extensions.unknownHost': [
    'has a host name that is not known ({code}). Check its `url`.',
    'tiene un nombre de host desconocido ({code}). Revisa su `url`.',
  ],
  'extensions.untrusted': [
    'has a certificate that is not trusted ({code}). Start Lampson with its authority in NODE_EXTRA_CA_CERTS.',
    'tiene un certificado que no es de confianza ({code}). Inicia Lampson con su autoridad en NODE_EXTRA_CA_CERTS.',
  ],
  'extensions.widerRights': [
    '{said} It wants wider rights than its sign-in has. To give them, {how}.',
    '{said} Pide más permisos de los que tiene su sesión. Para dárselos, {how}.',
  ],
  'extensions.forbidden': [
    '{said} Its credentials lack the right to do that, or it does not admit this computer.',
    '{said} Sus credenciales no tienen permiso para eso, o no admite este ordenador.',
  ],
  'extensions.refusesRenewed': [
    '{said} It refuses even a renewed token. To sign in again, {how}.',
    '{said} Rechaza incluso un token renovado. Para iniciar sesión de nuevo, {how}.',
  ],
  'extensions.orSignIn': [', or sign in: {how}', ', o inicia sesión: {how}'],
  'extensions.giveToken': [
    '{said} Give it a valid token in `headers`{orSignIn}.',
    '{said} Dale un token válido en `headers`{orSignIn}.',
  ],
  'extensions.checkCredentials': [
    '{said} Check the value of {names}, which may have expired{orSignIn}.',
    '{said} Revisa el valor de {names}, que puede haber caducado{orSignIn}.',
  ],
  'extensions.signal': ['a signal', 'una señal'],
  'extensions.exitCode': ['exit code {code}', 'el código de salida {code}'],
} as const satisfies Phrases;
