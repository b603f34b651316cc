import { type ComponentType, h } from 'preact'

interface Props {
  size?: number
  color?: string
  strokeWidth?: number
  role?: 'img'
}

/** The build gives each of Lucide's icons to this, in place of a component that is ten times the size. */
export default function icon(shapes: [tag: string, shape: object][]): ComponentType<Props> {
  return ({ size = 24, color = 'currentColor', strokeWidth = 2, ...label }) => (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it is hidden, unless it is given a role and a label
    <svg
      viewBox="0 0 24 24"
      width={size}
      height={size}
      fill="none"
      stroke={color}
      stroke-width={strokeWidth}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden={!label.role}
      {...label}
    >
      {shapes.map(([tag, shape]) => h(tag, shape))}
    </svg>
  )
}
