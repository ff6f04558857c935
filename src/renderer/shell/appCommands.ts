import { onScopeDispose, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { SCREEN_COMMANDS, SCREENS } from '@shared/screenCommands'
import { attempt } from '../api/attempt'
import { onNotice } from '../api/client'
import { queriesSettled } from '../api/useQuery'
import { useCommandList, useCommands } from '../ui/commands'
import { useToasts } from '../ui/toasts'
import { useCampaign } from '../api/useCampaign'
import { isEditingText, stepInText } from './keys'
import { useTheme } from '../ui/theme'
import { finishTyping } from '../ui/useTyping'

/** Gives life to the commands that every screen has. */
export function useAppCommands() {
  const router = useRouter()
  const campaign = useCampaign()
  const theme = useTheme()
  const list = useCommandList()
  const toasts = useToasts()
  const paletteOpen = ref(false)
  const keysOpen = ref(false)

  function actions(): Record<string, (() => unknown) | false> {
    const open = !!campaign.status
    const step = (direction: 'undo' | 'redo') => open && (() => campaign.step(direction))
    const visits = SCREENS.map(({ id }) => [
      `go-${id}`,
      (open || router.resolve(`/${id}`).meta.standsAlone) && (() => router.push(`/${id}`))
    ])
    return {
      ...Object.fromEntries(visits),
      'new-campaign': () => (campaign.naming = true),
      'open-campaign': campaign.openAnother,
      'close-campaign': open && (() => attempt('campaign.close')),
      undo: step('undo'),
      redo: step('redo'),
      palette: () => (paletteOpen.value = true),
      theme: theme.toggle,
      keys: () => (keysOpen.value = true)
    }
  }

  useCommands(() => {
    const offered = actions()
    return SCREEN_COMMANDS.flatMap(({ id, label, key, menu }) => {
      const run = offered[id]
      const reverses = (id === 'undo' || id === 'redo') && campaign.status?.[id]
      const group = menu === 'Go' ? 'Go to' : 'Everywhere'
      return run ? [{ id, key, run, group, label: reverses ? `${label}: ${reverses}` : label }] : []
    })
  })

  onScopeDispose(
    onNotice(async (notice) => {
      if (notice.kind === 'warning') toasts.fail(notice.message, 'host')
      if (notice.kind !== 'menu') return
      if ((notice.command === 'undo' || notice.command === 'redo') && isEditingText())
        return stepInText(notice.command)
      finishTyping()
      // A window that the menu has just opened does not yet know whether a campaign is open.
      await queriesSettled()
      void list.run(notice.command)
    })
  )

  onScopeDispose(router.beforeEach((to, from) => void (to.path !== from.path && toasts.mending('command')())))
  // What was said of a lost file is over once a campaign is open again.
  watch(
    () => campaign.status,
    (status, before) => status && before === null && toasts.mending('host')()
  )

  return { paletteOpen, keysOpen }
}
