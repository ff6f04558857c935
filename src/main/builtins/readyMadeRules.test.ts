import { readdirSync } from 'node:fs'
import { expect, it, onTestFinished, vi } from 'vitest'
import { ruleBodySchema } from '@shared/ownRules/ownRules'

it('parses each rule once, and none until they are wanted', async () => {
  const parse = vi.spyOn(ruleBodySchema, 'parse')
  onTestFinished(() => parse.mockRestore())
  // The query makes it a module of its own, which no other test has asked yet.
  const { readyMadeRules } = await import('./readyMadeRules?afresh')
  expect(parse).not.toHaveBeenCalled()
  const files = readdirSync('resources/house-rules').sort()
  expect(
    readyMadeRules()
      .map(({ key }) => `${key}.json`)
      .sort()
  ).toEqual(files)
  readyMadeRules()
  expect(parse).toHaveBeenCalledTimes(files.length)
})
