import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import {
  Button as AriaButton,
  type ButtonProps,
  Tooltip,
  type TooltipProps,
  TooltipTrigger,
} from 'react-aria-components';

interface Props extends Omit<ButtonProps, 'children' | 'className'> {
  look?: 'primary' | 'quiet' | 'small' | 'quiet small';
  icon?: LucideIcon;
  children: ReactNode;
}

export function Button({ look, icon: Icon, children, ...props }: Props): ReactElement {
  return (
    <AriaButton {...props} className={`button ${look ?? ''}`}>
      {Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

export function Tip({
  text,
  placement,
  children,
}: {
  text: ReactNode;
  placement?: TooltipProps['placement'];
  children: ReactNode;
}): ReactElement {
  return (
    <TooltipTrigger delay={450} closeDelay={0} isDisabled={!text}>
      {children}
      <Tooltip className="card tooltip" offset={6} placement={placement ?? 'bottom'}>
        {text}
      </Tooltip>
    </TooltipTrigger>
  );
}

interface IconProps extends Omit<Props, 'children' | 'look'> {
  icon: LucideIcon;
  label: string;
  tip?: string;
}

export function IconButton({ icon: Icon, label, tip = label, ...props }: IconProps): ReactElement {
  return (
    <Tip text={tip}>
      <AriaButton {...props} aria-label={label} className="button icon">
        <Icon />
      </AriaButton>
    </Tip>
  );
}
