import { type ReactElement, useState } from 'react';
import { closeDialog } from '../state/dialogs.ts';
import { useRequest } from '../state/useRequest.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { TextInput } from '../ui/inputs.tsx';
import { follow } from './follow.ts';
import { FoundList } from './Prose.tsx';

export function SearchDialog(): ReactElement {
  const [text, setText] = useState('');
  const { value: found = [], fresh } = useRequest('search', text.trim() ? text.slice(0, 200) : undefined);
  return (
    <FormDialog title="Find anything" roomy onClose={closeDialog}>
      <TextInput
        bare
        label="Find"
        placeholder="Characters, pages, maps, the library, recaps, posts, replies, the timeline"
        value={text}
        onChange={setText}
        onKeyDown={(event) =>
          event.key === 'Enter' && fresh && found[0] ? follow(found[0]) : event.continuePropagation()
        }
        autoFocus
      />
      {text.trim() !== '' && found.length === 0 && (
        <p className="muted" role="status">
          {fresh ? 'Nothing has those words.' : 'Searching…'}
        </p>
      )}
      <FoundList found={found} label="Found" />
    </FormDialog>
  );
}
