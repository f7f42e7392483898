import type { Sample } from './sample'

/** One long page made of several designs. Real frames often have far more layers than any one training design. */
export function stackSamples(samples: Sample[]): Sample {
  const width = Math.max(...samples.map(({ design }) => design.width))
  const page: Sample = {
    ...samples[0]!,
    design: { width, height: 0, elements: [] },
    roles: {},
    contextOnly: [],
    misfits: [],
    instructions: undefined,
  }
  samples.forEach(({ design, roles, contextOnly, misfits = [] }, index) => {
    const renamed = (id: string) => `${index}-${id}`
    const [left, top] = [(width - design.width) / 2, page.design.height]
    page.design.elements.push(
      ...design.elements.map((own) => ({ ...own, id: renamed(own.id), x: own.x + left, y: own.y + top })),
    )
    page.design.height += design.height
    for (const [id, role] of Object.entries(roles)) page.roles[renamed(id)] = role
    page.contextOnly.push(...contextOnly.map(renamed))
    page.misfits!.push(...misfits.map(renamed))
  })
  return page
}
