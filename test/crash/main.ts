import { parseArgs } from 'node:util'
import { buildSite } from '../support/build.ts'
import { host } from '../support/host.ts'
import { crash } from './crashes.ts'

const { values } = parseArgs({
  options: { kills: { type: 'string', default: '200' }, seed: { type: 'string', default: '1' } },
})
const [kills, seed] = [values.kills, values.seed].map(Number)
if (!(kills >= 1) || !Number.isInteger(seed)) throw new Error('--kills and --seed take whole numbers')

const site = await host(buildSite('.scratch/crash-site'))
const summary = ({ kills, whileWriting, whileCompacting, saved, lost }) =>
  `${kills} kills (${whileWriting} in a write, ${whileCompacting} in a compaction): ${saved} actions shown as saved, ${lost} lost`
const result = await crash(site.url, {
  kills,
  seed,
  onKill: (soFar) => soFar.kills % 10 === 0 && soFar.kills < kills && console.log(summary(soFar)),
}).finally(site.stop)

console.log([...result.errors, summary(result)].join('\n'))
process.exitCode = result.lost || result.errors.length ? 1 : 0
