import { Component } from 'react';
import type { ReactNode } from 'react';
import { Failure } from '../ui/states.js';

/** The usual cause is a part of the explorer that cannot be fetched, as the server has stopped or been upgraded. */
export class CrashBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    const error = new Error('This view could not be shown. Check that nosograph is still running.');
    return <Failure error={error} retry={() => location.reload()} />;
  }
}
