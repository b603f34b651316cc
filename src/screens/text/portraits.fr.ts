import type { Catalogue } from './portraits.ts'

export const fr: Catalogue = {
  camera: 'Prendre une photo',
  choose: 'Choisir un portrait',
  remove: 'Retirer le portrait',
  hung: 'Toute la table verra ce portrait.',
  huge: 'Cette image dépasse 30 Mo ou 65 mégapixels.',
  heic: 'Ce navigateur ne lit pas le HEIC. Choisis un JPEG.',
  damaged: 'Cette image est abîmée.',
  notAPicture: 'Ce fichier n’est pas une image JPEG, PNG ou WebP.',
  notInPlay: 'Ce n’est plus dans l’histoire.',
  tooMany: 'La table a 40 portraits. Retires-en un d’abord.',
}
