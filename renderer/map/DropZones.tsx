import { Monitor } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { isScreenOpen, useScreen } from '../state/screen.ts';

/** While a picture is dragged over the window and the player screen is open, it offers to show it there. */
export function DropZones(): ReactElement | null {
  const isOpen = useScreen(isScreenOpen);
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const isPicture = ({ dataTransfer }: DragEvent): boolean =>
      [...(dataTransfer?.items ?? [])].some(({ type }) => type.startsWith('image/'));
    window.addEventListener('dragenter', (event) => setOver(isPicture(event)), { signal });
    window.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || setOver(false), { signal });
    window.addEventListener('drop', () => setOver(false), { signal });
    return () => listening.abort();
  }, []);
  if (!isOpen || !isOver) return null;
  return (
    <div className="card drop-to-show">
      <Monitor />
      <b>Drop it here to show the players</b>
      <span className="muted">F8 takes it down. Dropped outside this box, it becomes a map.</span>
    </div>
  );
}
