<script setup lang="ts">
import AppNotice from '../ui/AppNotice.vue'

defineProps<{ bars: readonly string[] }>()
</script>

<!-- Why the rules refuse something that the DM may still allow. -->
<template>
  <div v-if="bars.length > 0" role="status">
    <AppNotice tone="warning">
      <p v-for="bar in bars" :key="bar">{{ bar }}</p>
    </AppNotice>
  </div>
</template>
