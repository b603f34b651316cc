// Beyond the sheet's words, French and Spanish share a file: side by side they compress better.
export default import.meta.glob<Record<string, object>>(
  ['/src/**/text/*.{fr,es}.ts', '!**/{grammar,deeds}.*'],
  {
    eager: true,
  },
)
