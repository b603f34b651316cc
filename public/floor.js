// Says so in a browser that is too old for the app. That may be unable to load any other script, so this one
// uses old syntax, and has its own words.
{
  const WORDS = {
    en: 'This browser is too old for Porchlight. Update it: the app needs iOS 17, Chrome 111 or Firefox 128. Nothing that it has stored is lost.',
    fr: 'Ce navigateur est trop ancien pour Porchlight. Mets-le à jour : il faut iOS 17, Chrome 111 ou Firefox 128. Rien de ce qui est enregistré n’est perdu.',
    es: 'Este navegador es demasiado antiguo para Porchlight. Actualízalo: hace falta iOS 17, Chrome 111 o Firefox 128. No se pierde nada de lo guardado.',
  }

  const refuse = () => {
    const language = navigator.language.slice(0, 2)
    const body = document.createElement('body')
    body.lang = WORDS[language] ? language : 'en'
    body.appendChild(document.createElement('main')).textContent = WORDS[body.lang]
    body.style.padding = '2em'
    document.body = body
  }

  // Some releases of Safari 16 cut compressed output short, which would spoil a backup. The others may stay.
  const checkCompression = () => {
    const text = Array.from({ length: 12000 }, (_, n) => n).join()
    const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'))
    new Response(packed.pipeThrough(new DecompressionStream('deflate')))
      .text()
      .then((unpacked) => unpacked === text || refuse(), refuse)
  }

  if (!(window.CompressionStream && [].toSorted && CSS.supports('color', 'color-mix(in srgb, red, red)')))
    refuse()
  // Safari has `canParse` from version 17.
  else if (!URL.canParse) checkCompression()
}
