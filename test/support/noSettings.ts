// Screens read this phone's settings as they load. In Node there are none.
globalThis.localStorage = { getItem: () => null }
