<script setup lang="ts">
defineProps<{ title: string }>()
</script>

<template>
  <section class="card stack sheet-card" :aria-label="title">
    <div class="row baseline">
      <h2 class="eyebrow">{{ title }}</h2>
      <div v-if="$slots.aside" class="row baseline push small"><slot name="aside" /></div>
    </div>
    <slot />
  </section>
</template>

<style scoped>
.sheet-card {
  gap: 0.5rem;
  padding: 0.75rem 1rem 0.9rem;
}
</style>
