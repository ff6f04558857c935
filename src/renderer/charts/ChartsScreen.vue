<script setup lang="ts">
import ScreenLayout from '../ui/ScreenLayout.vue'
</script>

<template>
  <ScreenLayout title="Charts" />
</template>
