import { expect, it } from 'vitest'
import { createApp, effectScope } from 'vue'
import { createMemoryHistory, createRouter } from 'vue-router'
import { useTidyAddress } from './useTidyAddress'

const idle = () => new Promise((resolve) => setImmediate(resolve))

/** The calendar's code arrives only when the test lets it. */
async function onTheParty() {
  const calendar = Promise.withResolvers()
  const routes = [
    { path: '/:screen?/:id?', component: {} },
    { path: '/calendar', component: () => calendar.promise }
  ]
  const router = createRouter({ history: createMemoryHistory(), routes })
  await router.push('/party')
  const screen = effectScope()
  const tidy = createApp({})
    .use(router)
    .runWithContext(() => screen.run(useTidyAddress))
  async function endsAt() {
    calendar.resolve({})
    await idle()
    return router.currentRoute.value.path
  }
  return { router, screen, tidy, endsAt }
}

it('rewrites the address each time, while the DM stays', async () => {
  const { tidy, endsAt } = await onTheParty()
  tidy('/party/3')
  expect(await endsAt()).toBe('/party/3')
  tidy('/party/4')
  expect(await endsAt()).toBe('/party/4')
})

it('gives way to a screen that is still loading', async () => {
  const { router, tidy, endsAt } = await onTheParty()
  void router.push('/calendar')
  await idle()
  tidy('/party/3')
  expect(await endsAt()).toBe('/calendar')
})

it('does not bring back a screen that was left', async () => {
  const { router, screen, tidy, endsAt } = await onTheParty()
  await router.push('/odds')
  screen.stop()
  tidy('/party/3')
  expect(await endsAt()).toBe('/odds')
})
