import { onScopeDispose } from 'vue'
import { type RouteLocationNormalized, type RouteLocationRaw, useRouter } from 'vue-router'

/**
 * For a screen that rewrites its own address when a reply comes. By then the DM may have asked for another screen,
 * and a plain `replace` would cancel that, or bring this one back.
 */
export function useTidyAddress(): (to: RouteLocationRaw) => void {
  const router = useRouter()
  let headingFor: RouteLocationNormalized | null = null
  let gone = false
  const settle = (to: RouteLocationNormalized) => void (to === headingFor && (headingFor = null))
  onScopeDispose(router.beforeEach((to) => void (headingFor = to)))
  onScopeDispose(router.afterEach(settle))
  onScopeDispose(() => (gone = true))
  return (to) => {
    if (!headingFor && !gone) void router.replace(to)
  }
}
