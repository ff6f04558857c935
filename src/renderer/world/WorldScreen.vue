<script setup lang="ts">
import ScreenLayout from '../widgets/ScreenLayout.vue'
</script>

<template>
  <ScreenLayout title="World" />
</template>
