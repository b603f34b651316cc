export const en = {
  dice: (faces: number[]) => `Dice: ${faces.join(', ')}.`,
  shortcuts: 'Single-key shortcuts',
}
