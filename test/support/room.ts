import { afterAll, expect } from 'vitest'
import { host } from './host.ts'
import { Phone } from './phone.ts'

/** A host and the phones that visit it, all put away when the test file ends. */
export async function room(serve = host) {
  const site = await serve()
  const phones = []
  afterAll(async () => {
    await Promise.all(phones.map((phone) => phone.stop()))
    site.stop()
    expect(phones.flatMap((phone) => phone.errors)).toEqual([])
  })
  return {
    site,
    async phone({ url = site.url, ...options } = {}) {
      const phone = await Phone.start(url, options)
      phones.push(phone)
      return phone
    },
  }
}
