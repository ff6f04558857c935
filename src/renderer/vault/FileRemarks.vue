<script setup lang="ts">
import { ref } from 'vue'
import type { Remark } from '@shared/vault/files'
import { grouped } from '@shared/words'
import AppButton from '../ui/AppButton.vue'

const AT_A_TIME = 100
defineProps<{ title: string; remarks: Remark[] }>()
const shown = ref(AT_A_TIME)
</script>

<template>
  <section v-if="remarks.length" :aria-label="title">
    <h3 class="eyebrow">{{ title }} · {{ grouped(remarks.length) }}</h3>
    <ul class="plain-list small">
      <li v-for="{ path, why } in remarks.slice(0, shown)" :key="path">
        {{ path }} <span class="muted">{{ why }}</span>
      </li>
    </ul>
    <AppButton v-if="remarks.length > shown" small @click="shown *= 4">Show more</AppButton>
  </section>
</template>

<style scoped>
li {
  padding: 0.1rem 0;
  overflow-wrap: anywhere;
}
</style>
