import './noSettings.ts'
import './messages.ts'
import { afterAll } from 'vitest'
import { closeSharedBrowser } from './browser.ts'

afterAll(closeSharedBrowser)
