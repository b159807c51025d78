import { useLayoutEffect, useRef } from 'preact/hooks';

/** Has the browser ask before the page is reloaded or closed, while something exists only in memory. */
export function useLeaveWarning(isUnsaved: () => boolean): void {
  const latest = useRef(isUnsaved);
  latest.current = isUnsaved;
  useLayoutEffect(() => {
    function warn(event: BeforeUnloadEvent): void {
      if (latest.current()) event.preventDefault();
    }
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, []);
}
