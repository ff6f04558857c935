import AxeBuilder from '@axe-core/playwright'
import { expect } from '@playwright/test'

async function inBothThemes(page, look) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme })
    // Colours that are still changing would be measured half way.
    await page.evaluate(async () => {
      await document.fonts.ready
      await new Promise(requestAnimationFrame)
      const ending = document
        .getAnimations()
        .filter(({ effect }) => effect.getComputedTiming().endTime < Infinity)
      await Promise.allSettled(ending.map(({ finished }) => finished))
    })
    await look(colorScheme)
  }
}

/** Fails on any axe violation, in either theme. */
export function expectAccessible(page) {
  return inBothThemes(page, async (theme) => {
    // Legacy mode needs no second page, which Electron could not open.
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ preload: false })
      .analyze()
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target.join(' ')}: ${failureSummary}`)
    )
    expect(found, `axe violations in the ${theme} theme`).toEqual([])
  })
}

/** Writes STEM-1440-light.png and its like: the usual and the smallest window, in both themes. */
export async function photograph(page, stem) {
  const before = page.viewportSize()
  for (const [width, height] of [
    [1440, 900],
    [1024, 700]
  ]) {
    await page.setViewportSize({ width, height })
    await inBothThemes(page, (theme) => page.screenshot({ path: `${stem}-${width}-${theme}.png` }))
  }
  await page.setViewportSize(before)
}
