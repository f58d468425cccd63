import { Archive as ArchiveIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { EXPORT_CHRONICLE } from '#shared/commands/posts.ts';
import { EXTENSIONS } from '#shared/views/posts.ts';
import { pngOfStored } from '../painter/png.ts';
import { exportTo } from '../state/commands.ts';
import { openDialog } from '../state/dialogs.ts';
import { useRequest } from '../state/useRequest.ts';
import { useView } from '../state/view.ts';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/badges.tsx';
import { pictureUrl } from '../ui/figures.ts';
import { Outlets, PostPreview } from './PostPreview.tsx';

export function Archive(): ReactElement | null {
  const posts = useRequest('archive', null).value;
  const format = useView((view) => view.postFormat);
  const chosen = useView((view) => view.archivedPost);
  const number = (posts?.find((one) => one.number === chosen) ?? posts?.at(-1))?.number;
  const { value: written, fresh } = useRequest('archivedPost', number === undefined ? undefined : { number, format });
  if (!posts) return null;
  if (posts.length === 0)
    return (
      <Empty
        icon={ArchiveIcon}
        title="Nothing is published yet"
        text="Each post is kept here as it went out, whatever is undone later."
      >
        <Button look="primary" onPress={() => useView.setState({ postTab: 'post' })}>
          Write the opening post
        </Button>
      </Empty>
    );
  const picture = written?.picture;
  return (
    <div className="post-desk">
      <PostPreview
        blocks={written?.post.blocks ?? []}
        picture={picture && <img src={pictureUrl(picture)} alt="The board" />}
      />
      <section className="post-side" aria-label="The archive">
        {written && (
          <Outlets
            written={written}
            finished={async () => (fresh ? written.parts : [])}
            board={picture ? () => pngOfStored(picture) : undefined}
          />
        )}
        <nav aria-label="Published posts">
          {posts.toReversed().map((post, index, all) => (
            <div key={post.number}>
              {post.chapter !== all[index - 1]?.chapter && <h3 className="eyebrow">{post.chapter || 'Posts'}</h3>}
              <button
                type="button"
                className="line"
                aria-current={post.number === number ? 'page' : undefined}
                onClick={() => useView.setState({ archivedPost: post.number })}
              >
                <span className="name clip">
                  {post.number}. {post.title.split(' · ').at(-1)}
                </span>
                <span className="note">
                  {new Date(post.madeAt).toLocaleDateString(undefined, { dateStyle: 'medium' })}
                </span>
              </button>
            </div>
          ))}
        </nav>
        <div className="row choices">
          <Button
            onPress={() =>
              exportTo('Chronicle', EXTENSIONS[format], (path) => commandFor(EXPORT_CHRONICLE, { path, format }))
            }
          >
            Save the chronicle…
          </Button>
          <Button onPress={() => openDialog({ kind: 'next-game' })}>Next game…</Button>
        </div>
      </section>
    </div>
  );
}
