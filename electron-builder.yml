appId: org.holdout.desktop
productName: Holdout
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: scripts/packaging
icon: scripts/packaging/icon.png
# The app never goes online, so it has no updater to feed.
publish: null
# A deb must name a home page. The workflow puts the repository's address in this one's place.
extraMetadata:
  homepage: https://holdout.invalid
toolsets:
  # The default needs FUSE 2, and always turns Chromium's sandbox off.
  appimage: 1.0.3
electronLanguages: [en-US, en-GB, en, en_GB]

# All but better-sqlite3, and what draws a board with no window, is in the bundles.
# Of the builds of better-sqlite3, only those for the system that is building are kept.
files:
  - dist/{node,phone,preload,renderer}/**
  - scripts/packaging/window-icon.png
  - "!**/notices.md"
  - "!node_modules/better-sqlite3/{deps,src,build}/**"
  - "!node_modules/better-sqlite3/prebuilds/!(${platform}-*)"
  - "!node_modules/node-addon-api/**"
  - "!node_modules/@fontsource-variable/inter/files/*-{italic,opsz-normal,standard-normal}.woff2"
# better-sqlite3 ships Node-API builds for every system, so nothing is compiled.
npmRebuild: false
asarUnpack:
  - node_modules/better-sqlite3/**
extraResources:
  - from: dist/THIRD-PARTY-NOTICES.md
    to: THIRD-PARTY-NOTICES.md

electronFuses:
  # The installed command line runs the app's own binary as Node.
  runAsNode: true
  enableNodeCliInspectArguments: false
  enableNodeOptionsEnvironmentVariable: false
  grantFileProtocolExtraPrivileges: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # Flipping a fuse breaks the signature that Apple silicon demands even of an unsigned app.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: holdout
    name: Holdout campaign
    description: Holdout campaign
    mimeType: application/x-holdout
    role: Editor

win:
  target: [nsis, portable]
  extraFiles:
    - from: scripts/packaging/holdout-cli.cmd
      to: holdout-cli.cmd
nsis:
  oneClick: false
  # electron-builder registers file associations only for an install for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
  artifactName: ${productName}-${version}-setup.${ext}
portable:
  artifactName: ${productName}-${version}-portable.${ext}
  # A folder for each launch. In a shared one, a second launch deletes the files that the first is using.
  unpackDirName: true

mac:
  category: public.app-category.role-playing-games
  target:
    - target: dmg
      arch: [arm64, x64]
  extraResources:
    - from: scripts/packaging/holdout-cli
      to: holdout-cli

linux:
  executableName: holdout
  syncDesktopName: true
  icon: scripts/packaging/icons
  synopsis: Campaign manager for zombie tabletop games
  category: Game
  maintainer: The Holdout maintainers
  target: [AppImage, deb, tar.gz]
  extraFiles:
    - from: scripts/packaging/holdout-cli
      to: holdout-cli
deb:
  packageCategory: games
  # electron-builder's own list lacks sound and GBM. The C library's version is what better-sqlite3 needs.
  depends:
    - libc6 (>= 2.34)
    - libgtk-3-0
    - libnss3
    - libasound2t64 | libasound2
    - libgbm1
    - libatspi2.0-0
    - xdg-utils
  recommends: []
  fpm:
    - scripts/packaging/holdout-cli=/usr/bin/holdout-cli
