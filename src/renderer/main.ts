import './withoutEval'
import './styles/tokens.css'
import './styles/base.css'
import './styles/utilities.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { router } from './shell/router'

createApp(App).use(createPinia()).use(router).mount('#app')
