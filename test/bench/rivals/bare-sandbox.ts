/** The floor of a sandboxed command: bubblewrap's arguments for `true`, with nothing hidden. */
export const BARE_TRUE =
  '--ro-bind / / --dev /dev --proc /proc --unshare-all --die-with-parent bash --norc -c true'.split(' ');
