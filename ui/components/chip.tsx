interface Props {
  pressed: boolean
  onClick(): void
  children: string
}

/** A small button that stays down. */
export function Chip({ pressed, onClick, children }: Props) {
  return (
    <button class="chip" aria-pressed={pressed} onClick={onClick}>
      {children}
    </button>
  )
}
