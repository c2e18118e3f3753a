import { Check, type LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './Menu.module.css';
import type { ChoiceProps } from './Segmented.tsx';

interface MenuProps {
  trigger: ReactElement;
  align?: 'start' | 'end';
  children: ReactNode;
}

export function Menu({ trigger, align = 'end', children }: MenuProps): ReactElement {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Content className={styles.menu} align={align} sideOffset={6} collisionPadding={8}>
        {children}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

interface MenuItemProps {
  label: string;
  onSelect: () => void;
  icon?: LucideIcon;
  shortcut?: string;
  /** Makes it a switch. */
  checked?: boolean;
  disabled?: boolean;
}

export function MenuItem({ label, icon, shortcut, checked, ...rest }: MenuItemProps): ReactElement {
  const Icon = checked ? Check : icon;
  const content = (
    <>
      {Icon ? <Icon /> : <span />}
      {label}
      {shortcut && <kbd>{shortcut}</kbd>}
    </>
  );
  return checked === undefined ? (
    <DropdownMenu.Item className={styles.item} {...rest}>
      {content}
    </DropdownMenu.Item>
  ) : (
    <DropdownMenu.CheckboxItem className={styles.item} checked={checked} {...rest}>
      {content}
    </DropdownMenu.CheckboxItem>
  );
}

export function MenuChoice<Value extends string>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<Value>): ReactElement {
  return (
    <DropdownMenu.RadioGroup value={value} aria-label={label}>
      <DropdownMenu.Label className={styles.label}>{label}</DropdownMenu.Label>
      {options.map((option) => (
        <DropdownMenu.RadioItem
          key={option.value}
          className={styles.item}
          value={option.value}
          onSelect={() => onChange(option.value)}
        >
          {option.value === value ? <Check /> : <span />}
          {option.label}
        </DropdownMenu.RadioItem>
      ))}
    </DropdownMenu.RadioGroup>
  );
}

export const MenuSeparator = (): ReactElement => <DropdownMenu.Separator className={styles.separator} />;
