<script setup lang="ts">
defineProps<{ traits: readonly (readonly [label: string, text: string])[] }>()
</script>

<template>
  <dl v-if="traits.length > 0" class="traits">
    <template v-for="[label, text] in traits" :key="label">
      <dt class="muted">{{ label }}</dt>
      <dd>{{ text }}</dd>
    </template>
  </dl>
</template>

<style scoped>
.traits {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 0.25rem 1rem;
}
</style>
