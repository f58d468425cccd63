// Numbers that open to their arithmetic.
import type { ReactElement, ReactNode } from 'react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import type { Part } from '#shared/model/totals.ts';
import { capitalised, signed } from '#shared/words.ts';

export function Explained({
  label,
  className,
  face,
  children,
}: {
  label: string;
  className: string;
  face: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <DialogTrigger>
      <Button className={className} aria-label={label}>
        {face}
      </Button>
      <Popover className="card" offset={6} placement="top">
        <Dialog className="explanation" aria-label={label}>
          {children}
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}

export function Parts({ parts, sum }: { parts: readonly Part[]; sum: Part }): ReactElement {
  return (
    <dl className="parts">
      {parts.map(({ label, value, secret }, index) => (
        <div key={label} className={secret ? 'secret' : undefined}>
          <dt>{capitalised(label)}</dt>
          <dd>{index === 0 ? value : signed(value)}</dd>
        </div>
      ))}
      <div className="sum">
        <dt>{sum.label}</dt>
        <dd>{sum.value}</dd>
      </div>
    </dl>
  );
}
