import { expect, it } from 'vitest'
import { tasksToCarry } from '@shared/recap/plans'
import { testHistory } from '../../testing/testHistory'

it('gives the plan to the game session that starts, whatever its number, and carries unticked tasks on', () => {
  const { run, campaign } = testHistory()
  const id = run('recap.addPlan')
  run('world.edit', { id, body: 'Rain.\n\n- [ ] The toll\n- [ ] The [[mill]]' })
  run('calendar.startSession', { number: 13 })
  expect(run('recap.plans')).toMatchObject({
    latest: { inPlay: true, page: { id, title: 'Plan for game session 13' } },
    next: null
  })

  run('world.edit', { id: run('recap.addPlan'), body: 'Fog.' })
  run('world.edit', { id, body: 'Rain.\n\n- [x] The toll\n- [ ] The [[mill]]' })
  const before = run('recap.plans')
  expect(before.carried).toBe('- [ ] The [[mill]]')
  run('calendar.startSession', {})
  expect(run('recap.plans').latest.page.body).toBe(
    'Fog.\n\n## Carried over from game session 13\n\n- [ ] The [[mill]]\n'
  )
  campaign.step('undo')
  expect(run('recap.plans')).toEqual(before)
})

it('makes a plan only when there is something to carry, and keeps it with a renumbered game session', () => {
  const { run } = testHistory()
  run('calendar.startSession', {})
  expect(run('recap.plans').latest.page).toBeNull()
  run('world.edit', { id: run('recap.addPlan', { number: 1 }), body: '- [ ] The toll' })
  run('calendar.editSession', { id: run('calendar.startSession', {}), number: 7 })
  expect(run('recap.plans').latest.page).toMatchObject({
    title: 'Plan for game session 7',
    body: expect.stringContaining('The toll')
  })
})

it('carries a task once, with its further lines, and a secret one as a secret', () => {
  const plan = '1. [ ] One\n   and more\n- [ ] Twice\n\n```\n- [ ] Code\n```\n\n> [!secret]\n> - [ ] Hush'
  expect(tasksToCarry(plan, '- [x] Twice')).toBe('- [ ] One\n  and more\n\n> [!secret]\n> - [ ] Hush')
})
