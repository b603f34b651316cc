import type { VNode } from 'preact'

/** A house at night, its porch lit, and something at the edge of the trees. */
export const Porch = (): VNode => (
  <svg class="porch" viewBox="0 0 360 190" aria-hidden="true">
    <defs>
      <radialGradient id="halo">
        <stop offset="0" stop-opacity=".6" />
        <stop offset=".35" stop-opacity=".18" />
        <stop offset="1" stop-opacity="0" />
      </radialGradient>
    </defs>
    <path
      class="far"
      d="M0 170l14-46h-8l14-34h-6l13-38 13 38h-6l14 34h-8l10 30 8-24h-6l14-40 14 40h-6l12 40zM268 170l12-38h-6l12-30h-5l12-36 12 36h-5l12 30h-6l6 18 10-32h-7l13-34h-5l11-40 11 40h-5l13 34h-7l14 52z"
    />
    <path class="near" d="M104 170V84H90l90-66 36 26V24h16v32l38 28h-14v86z" />
    <path
      class="trim"
      d="M90 84l90-66 90 66M112 102h136M120 102v68M240 102v68M120 146h38M202 146h38M130 146v24M140 146v24M150 146v24M210 146v24M220 146v24M230 146v24M166 170v-54h28v54M172 52h16v22h-16zM180 52v22M172 63h16M20 170.500h320M156 177h48M148 184h64"
    />
    <circle cx="207" cy="120" r="70" fill="url(#halo)" />
    <path class="light" d="M203 110h8l4 5h-16zM201 116.500h12l-2 12h-8z" />
    <path class="eyes" d="M300 150q3-3 6 1-4 2-6-1zM311 151q3-4 6-1-2 3-6 1z" />
  </svg>
)
