import { SCREEN_COMMANDS } from '@shared/screenCommands'
import { attempt } from '../api/attempt'
import { useQuery } from '../api/useQuery'
import { useCommands } from '../ui/commands'

async function openPlayerScreen(): Promise<void> {
  const address = await attempt('windows.openPlayerScreen', {})
  // Otherwise the new window would be given this one's storage and address, and the DM's token in each.
  if (address) window.open(address.url, '_blank', 'noopener,noreferrer,popup,width=1280,height=720')
}

export function usePlayerScreenCommand(): void {
  const { data: shown } = useQuery('player.shown')
  useCommands(() => [
    {
      id: 'player-put-away',
      label: `Stop showing the ${shown.value?.kind} to the players`,
      group: 'Everywhere',
      disabled: !shown.value,
      run: () => attempt('player.show', { shown: null })
    }
  ])
  useCommands(() =>
    SCREEN_COMMANDS.filter(({ id }) => id === 'player-screen').map((command) => ({
      ...command,
      group: 'Everywhere',
      run: openPlayerScreen
    }))
  )
}
