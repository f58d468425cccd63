import type { ReactElement } from 'react';
import { byRank } from '#shared/model/records.ts';
import { STRANDS, type TimelineFilter } from '#shared/views/timeline.ts';
import { capitalised } from '#shared/words.ts';
import { useCampaign, useRoster } from '../state/campaign.ts';
import type { Option } from '../ui/inputs.tsx';
import { optionsOf, SelectInput, TextInput } from '../ui/inputs.tsx';

const ANY = 'any';

export function Filters({
  filter,
  onChange,
}: {
  filter: TimelineFilter;
  onChange(filter: TimelineFilter): void;
}): ReactElement {
  const roster = useRoster();
  const maps = useCampaign((state) => state.records.map);
  const choose = (key: keyof TimelineFilter, label: string, any: string, options: Option[]): ReactElement => (
    <SelectInput
      bare
      label={label}
      value={filter[key] ?? ANY}
      options={[{ value: ANY, label: any }, ...options]}
      onChange={(value) => onChange({ ...filter, [key]: value === ANY ? undefined : value })}
    />
  );
  const named = (records: { id: string; name: string }[]): Option[] =>
    records.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <search className="filters">
      <TextInput
        bare
        label="Search the timeline"
        placeholder="Search"
        value={filter.text ?? ''}
        onChange={(text) => onChange({ ...filter, text: text.slice(0, 200) })}
      />
      {choose('who', 'Character', 'Anyone', named(roster))}
      {choose('strand', 'Kind', 'Any kind', optionsOf(Object.keys(STRANDS), capitalised))}
      {choose('map', 'Map', 'Any map', named([...maps.values()].sort(byRank)))}
      {choose('secrecy', 'Secrecy', 'Public or secret', optionsOf(['public', 'secret'], capitalised))}
      {choose('part', 'Play or editing', 'Play and editing', optionsOf(['play', 'editing'], capitalised))}
    </search>
  );
}
