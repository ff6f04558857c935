<script setup lang="ts">
defineProps<{ characterId: number }>()
</script>

<template>
  <section :data-character="characterId" />
</template>
