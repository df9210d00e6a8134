import * as Dropdown from '@radix-ui/react-dropdown-menu';
import { Check, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from './button.tsx';

export function Menu({ icon, label, children }: { icon: LucideIcon; label: string; children: ReactNode }): ReactNode {
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger asChild>
        <IconButton icon={icon} label={label} />
      </Dropdown.Trigger>
      <Dropdown.Content className="menu" align="end" sideOffset={6} collisionPadding={8}>
        {children}
      </Dropdown.Content>
    </Dropdown.Root>
  );
}

export function MenuItem({
  icon: Icon,
  label,
  onSelect,
}: {
  icon: LucideIcon;
  label: string;
  onSelect: () => void;
}): ReactNode {
  return (
    // The menu first hands the focus back to its button, so that a dialog that opens returns it there too.
    <Dropdown.Item onSelect={() => setTimeout(() => setTimeout(onSelect))}>
      <Icon className="soft" />
      {label}
    </Dropdown.Item>
  );
}

interface MenuChoiceProps<Choice extends string> {
  label: string;
  choices: readonly Choice[];
  chosen: Choice;
  nameOf: (choice: Choice) => string;
  onChoose: (choice: Choice) => void;
}

export function MenuChoice<Choice extends string>(props: MenuChoiceProps<Choice>): ReactNode {
  return (
    <Dropdown.RadioGroup aria-label={props.label} value={props.chosen}>
      {props.choices.map((choice) => (
        <Dropdown.RadioItem key={choice} value={choice} onSelect={() => props.onChoose(choice)}>
          <span className="grow">{props.nameOf(choice)}</span>
          {choice === props.chosen && <Check />}
        </Dropdown.RadioItem>
      ))}
    </Dropdown.RadioGroup>
  );
}
