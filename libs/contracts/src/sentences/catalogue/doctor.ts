import type { Phrases } from '../phrases.ts';

export const doctor = {
  'doctor.defaultVersion': [
    '{warning} A member gets the default one.',
    '{warning} Un miembro recibe la predeterminada.',
  ],
  'doctor.installVersion': [
    'Install that version, and start Lampson again.',
    'Instala esa versión y vuelve a iniciar Lampson.',
  ],
  'doctor.inSandbox': ['{version} in the sandbox', '{version} en el sandbox'],
  'doctor.notOnPath': [
    "is not on your PATH, so a member has none. Install it, or have the team's `setup` do so.",
    'no está en tu PATH, así que un miembro no lo tiene. Instálalo, o haz que lo instale el `setup` del equipo.',
  ],
  'doctor.failsOutside': [
    'fails in your shell too, with no downloads allowed:',
    'también falla en tu terminal, sin permitir descargas:',
  ],
  'doctor.same': ['{version}, in the sandbox too', '{version}, también en el sandbox'],
  'doctor.differs': [
    '{theirs} in your shell, but {members} in the sandbox.',
    '{theirs} en tu terminal, pero {members} en el sandbox.',
  ],
  'doctor.failsInside': [
    '{theirs} in your shell, but it fails in the sandbox:',
    '{theirs} en tu terminal, pero falla en el sandbox:',
  ],
  'doctor.pinsDiffer': [
    'A copy does not have {files} as you do. Commit that in the project, or list it under `copy_files`.',
    'Una copia no tiene {files} como tú. Haz commit de eso en el proyecto, o inclúyelo en `copy_files`.',
  ],
  'doctor.switched': [
    '{members} in the sandbox, as {file} asks. Your shell has {theirs}.',
    '{members} en el sandbox, como pide {file}. Tu terminal tiene {theirs}.',
  ],
  'doctor.snap': [
    'A snap or a flatpak cannot start in the sandbox. Install {program} in another way, and start Lampson again.',
    'Un snap o un flatpak no puede arrancar en el sandbox. Instala {program} de otra forma y vuelve a iniciar Lampson.',
  ],
  'doctor.pin': [
    'Pin its version with `packageManager` in package.json, and commit that.',
    'Fija su versión con `packageManager` en package.json, y haz commit.',
  ],
  'doctor.depends': [
    "{path} depends on a file or a variable that a member does not get. Set the variable under the team's `env`, or put the `bin` folder of the installation that it runs first on your PATH, and start Lampson again.",
    '{path} depende de un archivo o de una variable que un miembro no recibe. Define la variable en el `env` del equipo, o pon al principio de tu PATH la carpeta `bin` de la instalación que ejecuta, y vuelve a iniciar Lampson.',
  ],
  'doctor.linkIntoProject': [
    'is a link to {path}, in the project, so it was not run.',
    'es un enlace a {path}, dentro del proyecto, así que no se ejecutó.',
  ],
  'doctor.onlyRegistries': ['(only its registries)', '(solo sus registros)'],
  'doctor.setVariable': [
    "If the build needs that, set it under the team's `env`.",
    'Si la compilación lo necesita, defínelo en el `env` del equipo.',
  ],
  'doctor.moveSetting': [
    "If the build needs a setting there, put it in the project or under the team's `env`.",
    'Si la compilación necesita un ajuste de ahí, ponlo en el proyecto o en el `env` del equipo.',
  ],
  'doctor.ownProgram': [
    "It is in the project, so it was not run. Have the team's `setup` make one in each copy.",
    'Está en el proyecto, así que no se ejecutó. Haz que el `setup` del equipo cree uno en cada copia.',
  ],
  'doctor.notGiven': ['do not get {names}. {fix}', 'no reciben {names}. {fix}'],
  'doctor.npmrc': ["The project's .npmrc {problem}", 'El .npmrc del proyecto {problem}'],
  'doctor.npmrcUnread': [
    'is not read, since it is no plain file of at most {kilobytes} KB.',
    'no se lee, porque no es un archivo normal de {kilobytes} KB como máximo.',
  ],
  'doctor.npmrcNoAddress': [
    "gives {key} no plain address, and the person's variables are not put into it. Write the address there.",
    'no da a {key} una dirección literal, y no se le aplican tus variables. Escribe ahí la dirección.',
  ],
  'doctor.npmrcOrConfirm': [
    ', or, for a public host, by confirming {host} under `network`',
    ' o, si el host es público, confirmando {host} en `network`',
  ],
  'doctor.npmrcClosed': [
    'names the registry {host}, which stays closed. The person opens it with {ownSetting}{listing}.',
    'indica el registro {host}, que sigue cerrado. Se abre con {ownSetting}{listing}.',
  ],
  'doctor.npmrcCredential': [
    "asks for the person's {name}, which is not sent. To allow that, they copy its line {key}=… into their own ~/.npmrc.",
    'pide tu {name}, que no se envía. Para permitirlo, copia su línea {key}=… en tu propio ~/.npmrc.',
  ],
  'doctor.npmrcAuthority': [
    'names a certificate authority. git-guard trusts it only if the person names it in NODE_EXTRA_CA_CERTS.',
    'indica una autoridad de certificación. git-guard solo confía en ella si la indicas en NODE_EXTRA_CA_CERTS.',
  ],
  'doctor.unconfined': [
    'Or start with --no-sandbox, under which the team rules stop mistakes but not malice.',
    'O inicia con --no-sandbox: así las reglas del equipo frenan los errores, pero no la mala intención.',
  ],
  'doctor.needsLinux': [
    'The sandbox needs Linux. Run Lampson with `docker compose up`, which keeps every guarantee. {otherwise}',
    'El sandbox necesita Linux. Ejecuta Lampson con `docker compose up`, que mantiene todas las garantías. {otherwise}',
  ],
  'doctor.needsPrograms': [
    'The sandbox needs {programs} on the PATH. On Debian or Ubuntu: sudo apt install {packages}',
    'El sandbox necesita {programs} en el PATH. En Debian o Ubuntu: sudo apt install {packages}',
  ],
  'doctor.sandboxFails': [
    'The sandbox cannot start ({stderr}). {fix} {otherwise}',
    'El sandbox no puede arrancar ({stderr}). {fix} {otherwise}',
  ],
  'doctor.appArmor': [
    'AppArmor restricts user namespaces here: bubblewrap needs a profile, as docs/deployment.md shows.',
    'AppArmor restringe aquí los espacios de nombres de usuario: bubblewrap necesita un perfil, como muestra docs/deployment.md.',
  ],
  'doctor.container': [
    "A container needs the security options of the guard in Lampson's docker-compose.yml.",
    'Un contenedor necesita las opciones de seguridad que tiene guard en el docker-compose.yml de Lampson.',
  ],
  'doctor.namespaces': [
    'It needs user namespaces: sudo sysctl user.max_user_namespaces=15000 kernel.unprivileged_userns_clone=1.',
    'Necesita espacios de nombres de usuario: sudo sysctl user.max_user_namespaces=15000 kernel.unprivileged_userns_clone=1.',
  ],
  'doctor.onHost': [
    'On a host with Ubuntu 24.04 or later, run this there, in the checkout: sudo install -m 644 infra/apparmor/lampson-guard /etc/apparmor.d/ && sudo apparmor_parser -r /etc/apparmor.d/lampson-guard && echo LAMPSON_APPARMOR=lampson-guard >> .env',
    'En un host con Ubuntu 24.04 o posterior, ejecuta esto allí, en la carpeta del repositorio: sudo install -m 644 infra/apparmor/lampson-guard /etc/apparmor.d/ && sudo apparmor_parser -r /etc/apparmor.d/lampson-guard && echo LAMPSON_APPARMOR=lampson-guard >> .env',
  ],
} as const satisfies Phrases;
