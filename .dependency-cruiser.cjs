// The import-direction check: renderer → shared; shell → campaign → rules, formats and storage → shared.
const TESTS = '\\.test\\.ts$|/testing/';
const PACKAGES = 'node_modules';

/** What each layer may import besides itself, shared/ and packages. */
const LAYERS = {
  '^shared/': [],
  '^renderer/': [],
  '^migrations/': [],
  '^electron/rules/': [],
  '^electron/formats/': [],
  '^electron/storage/': ['^migrations/'],
  '^electron/campaign/': ['^electron/(rules|formats|storage)/'],
  '^electron/shell/': ['^electron/(campaign|formats)/'],
};

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    // Two files may name each other's types, which leaves nothing behind in the build.
    forbid('cycle', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    { ...forbid('folder-cycle', {}, { circular: true }), scope: 'folder' },
    forbid('unresolved', {}, { couldNotResolve: true }),
    ...Object.entries(LAYERS).map(([layer, below]) =>
      forbid(
        'wrong-direction',
        { path: layer },
        { pathNot: [layer, '^shared/', PACKAGES, ...below], dependencyTypesNot: ['core'] },
      ),
    ),
    forbid('node-in-pure-code', { path: '^(shared|renderer|electron/rules)/' }, { dependencyTypes: ['core'] }),
    forbid(
      'electron-outside-the-shell',
      { pathNot: '^electron/(shell/|main\\.ts|(player-)?preload\\.ts)' },
      { path: '^(node_modules/)?electron(/index|/electron|$)' },
    ),
    forbid(
      'player-screen-reaches-the-gm',
      { path: '^renderer/(player|phone)/' },
      { path: '^renderer/state/(?!no-eval)', reachable: true },
    ),
    forbid(
      'rule-set-imports-another',
      { path: '^electron/rules/([^/]+)/', pathNot: '^electron/rules/(bridges|siege)/' },
      { path: '^electron/rules/', pathNot: '^electron/rules/($1|engine|world)/' },
    ),
    forbid('engine-knows-a-game', { path: '^electron/rules/engine/' }, { path: '^electron/rules/world/' }),
    forbid(
      'rule-set-used-outside-the-registry',
      { pathNot: '^electron/rules/' },
      { path: '^electron/rules/[^/]+/', pathNot: '^electron/rules/(engine|world)/' },
    ),
  ],
  options: {
    exclude: TESTS,
    doNotFollow: PACKAGES,
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
