import { type ComponentType, h } from 'preact'

interface Drawing {
  node: [tag: string, attributes: object][]
}

/**
 * The build puts this in place of Lucide's own icon factory, whose many options every start would
 * pay for. An icon takes `size` and plain SVG attributes, and its stroke is set in base.css.
 */
export default function leanIcon({ node }: Drawing): ComponentType<{ size?: number; role?: string }> {
  return ({ size = 24, ...rest }) =>
    h(
      'svg',
      {
        class: 'drawn',
        viewBox: '0 0 24 24',
        width: size,
        height: size,
        'aria-hidden': rest.role ? undefined : true,
        ...(rest as object),
      },
      node.map(([tag, attributes]) => h(tag, attributes)),
    )
}
