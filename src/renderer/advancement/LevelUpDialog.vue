<script setup lang="ts">
defineProps<{ characterId: number; mode?: 'level' | 'drain' | 'dual' }>()
const open = defineModel<boolean>('open', { required: true })
</script>

<template>
  <section v-if="open" />
</template>
