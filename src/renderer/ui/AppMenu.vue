<script setup lang="ts">
import { ChevronDown, Ellipsis } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger
} from 'reka-ui'
import AppButton from './AppButton.vue'
import KeyCap from './KeyCap.vue'

defineProps<{
  label: string
  items: readonly { label: string; hint?: string; key?: string; disabled?: boolean; run(): unknown }[]
  iconOnly?: boolean
  small?: boolean
}>()
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child>
      <AppButton v-if="iconOnly" variant="quiet" :icon="Ellipsis" :label :small repeats />
      <AppButton v-else :small repeats>{{ label }} <ChevronDown aria-hidden="true" /></AppButton>
    </DropdownMenuTrigger>
    <DropdownMenuPortal to="#menus">
      <DropdownMenuContent class="floating menu" align="end" :side-offset="4" :collision-padding="8">
        <DropdownMenuItem
          v-for="(item, index) in items"
          :key="index"
          class="list-item"
          :disabled="item.disabled"
          @select="item.run()"
        >
          <span class="grow">
            {{ item.label }}
            <span v-if="item.hint" class="small muted menu-hint">{{ item.hint }}</span>
          </span>
          <KeyCap v-if="item.key" :keys="item.key" aria-hidden="true" />
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
.floating.menu {
  min-width: 12rem;
  padding: 0.3rem;
}
.menu-hint {
  display: block;
}
</style>
