export const en = {
  camera: 'Take a photo',
  choose: 'Choose a portrait',
  remove: 'Remove the portrait',
  hung: 'The whole table will see this portrait.',
  huge: 'That picture is over 30 MB or 65 megapixels.',
  heic: 'This browser cannot read HEIC. Choose a JPEG.',
  damaged: 'That picture is damaged.',
  notAPicture: 'That file is not a JPEG, PNG or WebP picture.',
  notInPlay: 'That is no longer in the story.',
  tooMany: 'The table has 40 portraits. Remove one first.',
}
