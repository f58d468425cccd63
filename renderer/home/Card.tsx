import { EyeOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';

interface Props {
  title: string;
  link?: { label: string; run(): void };
  extra?: ReactNode;
  children: ReactNode;
}

export function Card({ title, link, extra, children }: Props): ReactElement {
  return (
    <section className="card" aria-label={title}>
      <header className="row">
        <h3 className="eyebrow grow">{title}</h3>
        {extra}
        {link && (
          <Button look="quiet small" onPress={link.run}>
            {link.label}
          </Button>
        )}
      </header>
      {children}
    </section>
  );
}

export function SecretMark(): ReactElement {
  return <EyeOff role="img" aria-label="secret" aria-hidden={false} />;
}
