import type { Permission, ToolSetting } from '@lampson/contracts';

export interface ToolStanding {
  readonly: boolean;
  /** What the person chose for this project, if anything. */
  setting: ToolSetting | null;
}

/** A tool that is not read-only can send, buy or push. So no permission frees it, and only the person does. */
export function toolRuling({ readonly, setting }: ToolStanding, permission: Permission): ToolSetting {
  if (setting) return setting;
  if (readonly) return 'auto';
  return permission === 'strict' ? 'deny' : 'ask';
}
