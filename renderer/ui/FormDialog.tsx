import { CircleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Button } from './Button.tsx';
import { LongWork } from './LongWork.tsx';

interface Props {
  title: string;
  /** Wider than usual, and wider still. */
  roomy?: boolean;
  wide?: boolean;
  /** Without it, the dialog only closes. */
  submit?: { label: string; disabled?: boolean; focused?: boolean; run(): void };
  /** More buttons, at the left of the footer. */
  extra?: ReactNode;
  closeLabel?: string;
  onClose(): void;
  children: ReactNode;
}

export function FormDialog({
  title,
  roomy,
  wide,
  submit,
  extra,
  closeLabel = submit ? 'Cancel' : 'Close',
  onClose,
  children,
}: Props): ReactElement {
  return (
    <ModalOverlay className="backdrop" isOpen isDismissable={closeLabel === 'Close'} onOpenChange={onClose}>
      <Modal className={`card dialog ${wide ? 'wide' : roomy ? 'roomy' : ''}`}>
        <Dialog>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              if (!submit?.disabled) submit?.run();
            }}
          >
            <Heading slot="title">{title}</Heading>
            {children}
            <LongWork />
            <footer>
              <div className="row grow">{extra}</div>
              <Button onPress={onClose}>{closeLabel}</Button>
              {submit && (
                <Button look="primary" type="submit" autoFocus={submit.focused} isDisabled={submit.disabled}>
                  {submit.label}
                </Button>
              )}
            </footer>
          </form>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

export function Problem({ text, children }: { text: string; children?: ReactNode }): ReactElement {
  return (
    <div className="problem" role="alert">
      <CircleAlert />
      <span className="grow">{text}</span>
      {children}
    </div>
  );
}
