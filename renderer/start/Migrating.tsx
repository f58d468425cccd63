import type { ReactElement } from 'react';
import { useActivity } from '../state/activity.ts';

/** Covers the window while a campaign from an earlier Holdout is brought up to date. */
export function Migrating(): ReactElement | null {
  const migrating = useActivity((activity) => activity.migrating);
  if (!migrating) return null;
  return (
    <div className="backdrop">
      <section className="card dialog migrating" role="status" aria-label="Updating the campaign">
        <h2>Bringing {migrating.name} up to date</h2>
        <progress value={migrating.share} aria-label="Progress of the update" />
        <p className="muted">It was saved by an earlier Holdout. This happens once, and a backup is made first.</p>
      </section>
    </div>
  );
}
