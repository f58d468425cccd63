import './table.css';
import type { ReactElement } from 'react';
import { orderPhones, usePhones } from '../state/phones.ts';
import { showError } from '../state/toasts.ts';
import { Button } from '../ui/Button.tsx';

/** Requests to join, and proposed actions. */
export function PhoneRequests(): ReactElement | null {
  const waiting = usePhones((state) => state.status?.waiting) ?? [];
  if (waiting.length === 0) return null;
  return (
    <ul className="phone-requests" aria-label="From the phones" aria-live="polite">
      {waiting.slice(0, 4).map(({ key, text }) => (
        <li key={key} className="row">
          <span className="grow">{text}</span>
          <Button look="quiet small" onPress={() => orderPhones({ decline: key }).catch(showError)}>
            Decline
          </Button>
          <Button look="primary" onPress={() => orderPhones({ accept: key }).catch(showError)}>
            Accept
          </Button>
        </li>
      ))}
    </ul>
  );
}
