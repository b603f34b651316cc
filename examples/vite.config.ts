import { fileURLToPath } from 'node:url'
import { defineConfig, mergeConfig } from 'vite'
import app from '../vite.config.ts'

const games = fileURLToPath(new URL('index.ts', import.meta.url))

export default defineConfig((env) =>
  mergeConfig(app(env), { resolve: { alias: { '#games/index.ts': games } } }),
)
