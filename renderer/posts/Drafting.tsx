import { EyeOff, Send } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { HOURS_TO_REPLY, type PostTerms, REPLY_TIME, STORY_KEY } from '#shared/views/posts.ts';
import { MapPreview } from '../map/dialogs/Preview.tsx';
import { usePlayersScene } from '../map/usePlayersScene.ts';
import { pngOf } from '../painter/png.ts';
import { saveWriting } from '../state/activity.ts';
import { useCampaign } from '../state/campaign.ts';
import { whisperTo } from '../state/game-menu.ts';
import { ask, messageOf } from '../state/ipc.ts';
import { showError } from '../state/toasts.ts';
import { askAgain, useRequest } from '../state/useRequest.ts';
import { useView } from '../state/view.ts';
import { Button } from '../ui/Button.tsx';
import { Problem } from '../ui/FormDialog.tsx';
import { CheckInput, TextInput } from '../ui/inputs.tsx';
import { Outlets, PostPreview } from './PostPreview.tsx';

const BOARD = { cell: 48, longest: 2400 };
/** The post is drafted again only once the GM has stopped typing for so many milliseconds. */
const TYPING_PAUSE = 250;
const QUARTER_HOUR = 15 * 60_000;

function localText(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function Draft({ isFirst, saved }: { isFirst: boolean; saved: string }): ReactElement {
  const format = useView((view) => view.postFormat);
  const seconds = useCampaign((state) => Number(state.records.ruling.get(REPLY_TIME)?.value ?? HOURS_TO_REPLY * 3600));
  const hasBegun = useCampaign((state) =>
    [...state.records.clock.values()].some(({ turns }) => Object.values(turns).some((turn) => turn > 1)),
  );
  const [story, setStory] = useState(saved);
  const [opening, setOpening] = useState(isFirst && !hasBegun);
  const [rulings, setRulings] = useState(false);
  const [deadline, setDeadline] = useState(() => Math.ceil(Date.now() / QUARTER_HOUR) * QUARTER_HOUR + 1000 * seconds);
  const [problem, setProblem] = useState('');
  const [isPublishing, setPublishing] = useState(false);
  const terms: PostTerms = { format, story, opening, rulings, deadline };
  const [previewed, setPreviewed] = useState(saved);
  useEffect(() => {
    const timer = setTimeout(() => setPreviewed(story), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [story]);
  const written = useRequest('draftPost', { terms: { ...terms, story: previewed } }).value;
  const { scene } = usePlayersScene(true);
  const board = scene && (() => pngOf(scene, BOARD.cell, BOARD.longest));

  const preview = useMemo(
    () => <PostPreview blocks={written?.post.blocks ?? []} picture={<MapPreview scene={scene} label="The board" />} />,
    [written, scene],
  );

  function tell(text: string): void {
    setStory(text);
    saveWriting(STORY_KEY, text).then(
      () => setProblem(''),
      (error: unknown) => setProblem(`${messageOf(error)} Copy your text to keep it.`),
    );
  }

  async function publish(): Promise<void> {
    setPublishing(true);
    const number = await ask('publishPost', { terms, picture: await board?.() }).finally(() => setPublishing(false));
    useView.setState({ postTab: 'archive', archivedPost: number });
    askAgain();
  }

  return (
    <div className="post-desk">
      {preview}
      <section className="post-side" aria-label="Writing the post">
        <TextInput
          label="The story"
          multiline
          placeholder="What the day brought, in your words. **Bold**, *italics*, links and @mentions are kept."
          value={story}
          onChange={tell}
        />
        {problem && <Problem text={problem} />}
        <label className="field">
          <span className="label">Next deadline, in your time zone</span>
          <input
            className="input"
            type="datetime-local"
            defaultValue={localText(deadline)}
            onChange={({ target }) => Date.parse(target.value) > 0 && setDeadline(Date.parse(target.value))}
          />
        </label>
        <CheckInput label="An opening post, with the cast and a guide" value={opening} onChange={setOpening} />
        <CheckInput label="List every ruling" value={rulings} onChange={setRulings} />
        {written && (
          <Outlets
            written={written}
            board={board}
            finished={async () =>
              (await ask('draftPost', { terms, picture: format === 'html' ? await board?.() : undefined })).parts
            }
          />
        )}
        <div className="row">
          <Button look="quiet small" icon={EyeOff} onPress={() => whisperTo()}>
            Add a private message…
          </Button>
        </div>
        <Button look="primary" icon={Send} isDisabled={isPublishing} onPress={() => publish().catch(showError)}>
          Publish to the archive
        </Button>
        <p className="muted">It is kept for good, and the next post starts from here. Holdout sends nothing itself.</p>
      </section>
    </div>
  );
}

export function Drafting({ isFirst }: { isFirst: boolean }): ReactElement | null {
  const saved = useRequest('writing', STORY_KEY).value;
  return saved === undefined ? null : <Draft isFirst={isFirst} saved={saved} />;
}
