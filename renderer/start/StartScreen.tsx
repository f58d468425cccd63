import './start.css';
import { ArchiveRestore, BookOpen, FolderOpen, Plus, Ship, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import type { Welcome } from '#shared/api/requests.ts';
import { openDialog } from '../state/dialogs.ts';
import { ask } from '../state/ipc.ts';
import { openCampaign, openSample } from '../state/opening.ts';
import { showError } from '../state/toasts.ts';
import { Button, IconButton } from '../ui/Button.tsx';

export function StartScreen({ welcome }: { welcome: Welcome }): ReactElement {
  const [recents, setRecents] = useState(welcome.recents);
  const [isBusy, setBusy] = useState(false);
  function trySample(): void {
    setBusy(true);
    void openSample().finally(() => setBusy(false));
  }
  const isNew = welcome.recents.length === 0;
  return (
    <main className="start">
      <header>
        <h1>Holdout</h1>
        <p>Run your zombie-survival game. Every step is saved as you take it, and any step can be undone.</p>
        <div className="row">
          <Button look={isNew ? undefined : 'primary'} icon={Plus} onPress={() => openDialog({ kind: 'new-campaign' })}>
            New campaign
          </Button>
          <Button icon={FolderOpen} onPress={() => openCampaign()}>
            Open…
          </Button>
        </div>
        <Button look={isNew ? 'primary' : undefined} icon={Ship} isDisabled={isBusy} onPress={trySample}>
          {isBusy ? 'Setting the scene…' : 'Play the sample campaign'}
        </Button>
        <div className="row asides">
          <Button look="quiet small" icon={BookOpen} onPress={() => openDialog({ kind: 'manual' })}>
            Manual
          </Button>
          <Button look="quiet small" icon={ArchiveRestore} onPress={() => openDialog({ kind: 'backups' })}>
            Restore a backup…
          </Button>
        </div>
      </header>
      <section className="card recents" aria-label="Recent campaigns">
        <h2 className="eyebrow">Recent campaigns</h2>
        {recents.length === 0 && (
          <p className="muted">
            Campaigns that you open are listed here. Each is one .holdout file, which you can also drop on this window.
          </p>
        )}
        <ul>
          {recents.map(({ path, name, openedAt, missing }) => (
            <li key={path} className="row">
              <AriaButton className="grow" onPress={() => openCampaign(path)}>
                <span className="row clip">
                  <b className="grow clip">{name}</b>
                  <small>
                    {missing
                      ? 'File not found'
                      : new Date(openedAt).toLocaleDateString(undefined, { dateStyle: 'medium' })}
                  </small>
                </span>
                <small className="clip">{path}</small>
              </AriaButton>
              <IconButton
                icon={X}
                label={`Take ${name} off this list`}
                onPress={() => ask('forget', { path }).then(setRecents, showError)}
              />
            </li>
          ))}
        </ul>
      </section>
    </main>
  );
}
