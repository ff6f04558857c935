<script setup lang="ts">
import { MonitorUp } from '@lucide/vue'
import { computed } from 'vue'
import AppButton from '../ui/AppButton.vue'
import AppMenu from '../ui/AppMenu.vue'
import { useCommandList } from '../ui/commands'
import { MENU_GROUP } from './useFightCommands'

const commands = useCommandList()
const items = computed(() => commands.all.filter(({ group }) => group === MENU_GROUP))
</script>

<template>
  <AppButton :icon="MonitorUp" title="Player screen" @click="commands.run('player-screen')"
    ><span class="words">Player screen</span></AppButton
  >
  <AppMenu label="Fights" :items />
</template>

<style scoped>
@media (max-width: 900px) {
  .words {
    display: none;
  }
}
</style>
