<script setup lang="ts">
import AwardForm from './AwardForm.vue'

defineProps<{ amount?: number; characterIds?: number[]; fightId?: number }>()
const open = defineModel<boolean>('open', { required: true })
</script>

<!-- Mounted afresh each time, so that one award never inherits the last one's shares. -->
<template>
  <AwardForm v-if="open" :offered="amount" :character-ids :fight-id @close="open = false" />
</template>
