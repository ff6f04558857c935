import { expect, it } from 'vitest'
import { withoutSecrets } from './secrets'

it('gives nothing from the first comment on, while one of them lacks an end', () => {
  expect(withoutSecrets('Before\n\n%%\n\n%%old%%\n\nOpen\n\n%%The mayor did it%%')).toBe('Before')
})

it('leaves what only looks like a tag or a field', () => {
  const text = '# Title\nRoom #4 at 12:30, [[Mill#Loft]], and (a: b).'
  expect(withoutSecrets(text)).toBe(text)
})
