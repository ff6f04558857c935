import { SCREEN_COMMANDS } from '@shared/screenCommands'
import { attempt } from '../api/attempt'
import { useCommands } from '../ui/commands'

async function openPlayerScreen(): Promise<void> {
  const address = await attempt('windows.openPlayerScreen', {})
  // Without `noopener` the new window would inherit this one's storage, and the DM's token in it.
  if (address) window.open(address.url, '_blank', 'noopener,popup,width=1280,height=720')
}

export function usePlayerScreenCommand(): void {
  useCommands(() =>
    SCREEN_COMMANDS.filter(({ id }) => id === 'player-screen').map((command) => ({
      ...command,
      group: 'Everywhere',
      run: openPlayerScreen
    }))
  )
}
