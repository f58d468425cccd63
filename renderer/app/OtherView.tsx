import { type ReactElement, useEffect } from 'react';
import { create } from 'zustand';

type Views = typeof import('./other-views.ts');

const useViews = create<Partial<Views>>(() => ({}));

async function loadOtherViews(): Promise<void> {
  useViews.setState(await import('./other-views.ts'));
}

/** Unless it is `wanted` at once, it leaves the map a second to itself. */
export function OtherView({ name, wanted = true }: { name: keyof Views; wanted?: boolean }): ReactElement | null {
  const View = useViews((views) => views[name]);
  useEffect(() => {
    if (wanted) return void loadOtherViews();
    const timer = setTimeout(loadOtherViews, 1000);
    return () => clearTimeout(timer);
  }, [wanted]);
  return View ? <View /> : null;
}
