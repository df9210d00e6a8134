import { shellWord } from '../terminal/text.ts';
import type { Place } from './places.ts';

/**
 * Each script walks the words before the cursor to find its place, and offers what belongs there. None starts Lampson,
 * so a Tab is answered at once.
 */
export const SCRIPTS = { bash, zsh, fish };

function bash(places: Place[]): string {
  const arms = places.map(({ name, offers, takesPaths }) => {
    const words = shellWord(offers.map(({ word }) => word).join(' '));
    return `    ${shellWord(name)}) offers=${words}${takesPaths ? '; compopt -o default' : ''} ;;`;
  });
  return `_lampson() {
  local place=lampson word offers
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    # bash splits --flag=value into three words.
    [[ $word != = ]] || continue
${bourneStep(places)}
  done
  case $place in
${arms.join('\n')}
  esac
  COMPREPLY=($(compgen -W "$offers" -- "$2"))
}
complete -F _lampson lampson`;
}

function zsh(places: Place[]): string {
  const arms = places.map(({ name, offers, takesPaths }) => {
    const entries = offers.map(({ word, description }) => shellWord(description ? `${word}:${description}` : word));
    return `    ${shellWord(name)}) offers=(${entries.join(' ')})${takesPaths ? '; _files' : ''} ;;`;
  });
  return `#compdef lampson
_lampson() {
  local place=lampson word offers
  for word in "\${(@)words[2,CURRENT-1]}"; do
${bourneStep(places)}
  done
  compset -P '--*=' && place="$place \${IPREFIX%=}"
  case $place in
${arms.join('\n')}
  esac
  [[ $PREFIX == -* ]] || offers=(\${offers:#--*})
  _describe lampson offers
}
if [[ $funcstack[1] == _lampson ]]; then _lampson; else compdef _lampson lampson; fi`;
}

/** A word is the value that a flag waits for, or leads to a deeper place, or changes nothing. */
function bourneStep(places: Place[]): string {
  return `    case "$place $word" in
      *' --'*' '*) place=\${place% *} ;;
      ${places.map(({ name }) => shellWord(name)).join(' | ')}) place="$place $word" ;;
    esac`;
}

function fish(places: Place[]): string {
  const arms = places.flatMap(({ name, offers, takesPaths }) => [
    `    case ${shellWord(name)}`,
    ...offers.map(({ word, description }) => `      printf '%s\\t%s\\n' ${word} ${shellWord(description)}`),
    ...(takesPaths ? ['      __fish_complete_path (commandline -ct)'] : []),
  ]);
  return `function __lampson_offers
  set -l place lampson
  for word in (commandline -opc)[2..]
    switch "$place $word"
      case '* --* *'
        set place (string split -r -m1 -f1 ' ' $place)
      case ${places.map(({ name }) => shellWord(name)).join(' ')}
        set place "$place $word"
    end
  end
  switch $place
${arms.join('\n')}
  end
end
complete -c lampson -f -a '(__lampson_offers)'`;
}
