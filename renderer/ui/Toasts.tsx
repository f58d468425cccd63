import { CircleAlert, History, X } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  Text,
  UNSTABLE_Toast as Toast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastRegion as ToastRegion,
  VisuallyHidden,
} from 'react-aria-components';
import { toasts, useAnnouncement } from '../state/toasts.ts';
import { Button, IconButton } from './Button.tsx';

export function Toasts(): ReactElement {
  const announcement = useAnnouncement();
  return (
    <>
      <ToastRegion queue={toasts} className="toasts">
        {({ toast }) => {
          const { text, tone, action } = toast.content;
          return (
            <Toast toast={toast} className={`card toast ${tone === 'problem' ? 'refused' : ''}`}>
              {tone === 'problem' ? <CircleAlert /> : <History />}
              <ToastContent>
                <Text slot="title">{text}</Text>
              </ToastContent>
              {action && <Button onPress={action.run}>{action.label}</Button>}
              <IconButton slot="close" icon={X} label="Dismiss" tip="" />
            </Toast>
          );
        }}
      </ToastRegion>
      <VisuallyHidden role="status">{announcement}</VisuallyHidden>
    </>
  );
}
