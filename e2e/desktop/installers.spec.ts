import { resolve } from 'node:path'
import { expect, test } from '@playwright/test'
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config.js'

test('electron-builder accepts the installer settings, which keep what the app needs to start', async () => {
  const config = await getConfig(resolve(import.meta.dirname, '../..'), null, null)
  await validateConfiguration(config, { isEnabled: false })
  expect(config).toMatchObject({
    npmRebuild: false,
    asarUnpack: ['**/*.node'],
    fileAssociations: [{ ext: 'critbook' }],
    electronFuses: { runAsNode: false, grantFileProtocolExtraPrivileges: true }
  })
})
