appId: org.holdout.desktop
productName: Holdout
directories:
  output: release
files:
  - dist/{node,preload,renderer}/**
  - "!node_modules/better-sqlite3/{deps,src}/**"
# better-sqlite3 ships Node-API builds for every system, so nothing is compiled.
npmRebuild: false
asarUnpack:
  - node_modules/better-sqlite3/**
electronFuses:
  # The installed command line runs the app's own binary as Node.
  runAsNode: true
  enableNodeCliInspectArguments: false
  enableNodeOptionsEnvironmentVariable: false
  grantFileProtocolExtraPrivileges: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
linux:
  executableName: holdout
  category: Game
