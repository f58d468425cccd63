import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { useView } from '../state/view.ts';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/badges.tsx';

/** Stands in for the page when drawing it has failed. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    // The view that failed may fail again, so another is offered.
    const reload = (page?: 'timeline'): void => {
      if (page) useView.setState({ page, selected: null });
      location.reload();
    };
    return (
      <Empty
        icon={TriangleAlert}
        title="The window hit a fault"
        text="Your campaign is safe, and the fault is in the log: see Help → Show the Log."
      >
        <Button look="primary" onPress={() => reload()}>
          Reload
        </Button>
        <Button onPress={() => reload('timeline')}>Go to the timeline</Button>
      </Empty>
    );
  }
}
