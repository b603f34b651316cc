#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { run } from './command.ts'

// This file is two folders deep both as source and as built.
process.exitCode = await run(process.argv.slice(2), fileURLToPath(new URL('../../dist', import.meta.url)))
