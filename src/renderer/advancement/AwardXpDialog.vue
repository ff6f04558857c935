<script setup lang="ts">
defineProps<{ amount?: number; characterIds?: number[]; fightId?: number }>()
const open = defineModel<boolean>('open', { required: true })
</script>

<template>
  <section v-if="open" />
</template>
