export const Safety = (): null => null
