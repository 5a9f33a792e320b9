import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconSource } from './Icon.tsx';

export interface ButtonProps {
  readonly icon?: IconSource;
  /** `primary` is the one main action; `quiet` has no face; `tool` has its label under its icon. */
  readonly kind?: 'plain' | 'primary' | 'quiet' | 'tool';
  /** With this it is a link. */
  readonly href?: string;
  onClick?(event: MouseEvent): void;
  /** It stays focusable, so that the keyboard's place is not lost when, say, undo runs out. */
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly submits?: boolean;
  /** Whether the second tap of a double tap counts too. By default it does on a button whose icon shows a step. */
  readonly repeats?: boolean;
  /** The spoken name and tooltip, where the children do not say it. */
  readonly label?: string;
  readonly class?: string;
  readonly children?: ComponentChildren;
  readonly [data: `data-${string}`]: string | number | undefined;
}

const STEPS: readonly unknown[] = ['undo', 'redo', 'plus', 'minus', 'left', 'right', 'up', 'down', 'turn', 'flip'];

export function Button(props: ButtonProps): JSX.Element {
  const {
    icon,
    kind = 'plain',
    href,
    onClick,
    disabled,
    pressed,
    submits,
    repeats = href === undefined && STEPS.includes(icon),
    label,
    class: extra,
    children,
    ...data
  } = props;
  // A page styles the buttons of a <tile-box> by their parts.
  const part = `button ${data['data-action'] ?? ''}`.trim();
  const shared = { class: `button ${kind} ${extra ?? ''}`, part, 'aria-label': label, title: label, ...data };
  const content = (
    <>
      {icon && <Icon icon={icon} />}
      {children !== undefined && <span>{children}</span>}
    </>
  );
  if (href !== undefined && !disabled) {
    return (
      <a {...shared} href={href} onClick={onClick}>
        {content}
      </a>
    );
  }
  return (
    <button
      {...shared}
      type={submits && !disabled ? 'submit' : 'button'}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      data-repeats={repeats || undefined}
      onClick={disabled ? undefined : onClick}
    >
      {content}
    </button>
  );
}

/** A square button with an icon alone. */
export function IconButton(props: ButtonProps & { icon: IconSource; label: string }): JSX.Element {
  return <Button {...props} class={`square ${props.class ?? ''}`} />;
}
