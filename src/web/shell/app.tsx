import { Suspense, useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { navigate, usePathname } from 'wouter/use-browser-location';
import { entityAddress } from '../entity/addresses.js';
import icon from '../icon.svg';
import { EntitySearch } from '../search/entity-search.js';
import { Loading } from '../ui/states.js';
import { Banners } from './banners.js';
import { CrashBoundary } from './crash-boundary.js';
import { useMeta } from './use-meta.js';
import { View } from './view.js';

const MENU = {
  '/list': 'My list',
  '/paths': 'Paths',
  '/heatmap': 'Heat map',
  '/accuracy': 'Accuracy',
  '/sources': 'Sources',
};

export function App(): ReactNode {
  const path = usePathname();
  const meta = useMeta().data?.meta;
  const main = useRef<HTMLElement>(null);
  const shown = useRef(path);
  useEffect(() => {
    // As after a page load, reading starts at the top of the new view.
    if (shown.current === path) return;
    shown.current = path;
    main.current!.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path]);

  return (
    <>
      <header className="masthead">
        <button className="skip" onClick={() => main.current!.focus()}>
          Skip to the content
        </button>
        <Link href="/" className="brand">
          <img src={icon} alt="" /> nosograph
        </Link>
        {path !== '/' && (
          <EntitySearch
            label="Search"
            placeholder="Search diseases, RNAs, genes, drugs"
            shortcut
            onPick={(entity) => navigate(entityAddress(entity))}
          />
        )}
        <nav aria-label="Tools">
          {Object.entries(MENU).map(([href, label]) => (
            <Link key={href} href={href} aria-current={href === path ? 'page' : undefined}>
              {label}
            </Link>
          ))}
        </nav>
      </header>
      <Banners />
      <main ref={main} tabIndex={-1}>
        <CrashBoundary key={path}>
          <Suspense fallback={<Loading />}>
            <View path={path} />
          </Suspense>
        </CrashBoundary>
      </main>
      <footer>
        <span>nosograph {meta && `${meta.version} · data version ${meta.dataVersion}`}</span>
        <span>Predictions are hypotheses to test, not findings.</span>
        <a href="/graphiql">GraphiQL</a>
      </footer>
    </>
  );
}
