appId: app.critbook.desktop
productName: Critbook
icon: resources/icon.png
directories:
  output: dist

files:
  - out/main/**
  - out/preload/**
  - out/renderer/**
  - resources/**
  - LICENSE
  - '!node_modules/better-sqlite3/{deps,src}/**'

# better-sqlite3 ships Node-API binaries, which need no rebuild but cannot be loaded from inside an archive.
npmRebuild: false
asarUnpack:
  - '**/*.node'

fileAssociations:
  - ext: critbook
    name: Critbook campaign
    description: Critbook campaign
    mimeType: application/x-critbook
    role: Editor

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # The page is loaded from a file: address inside the archive, which works only with this on.
  grantFileProtocolExtraPrivileges: true

win:
  target: nsis
nsis:
  oneClick: false
  # File associations need it.
  perMachine: true

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.role-playing-games
  minimumSystemVersion: '13.0'
  # Ad-hoc signing, as there is no certificate. Apple silicon will not run an app with none at all.
  identity: '-'
  hardenedRuntime: false

linux:
  target: [AppImage, deb]
  category: Game;RolePlaying
  maintainer: The Critbook contributors
