const { style } = document.body;

const bottomInView = () => scrollY + innerHeight;

/**
 * Keeps the page long enough to stay scrolled as it is. A stroke may shorten the answer or the
 * explanation, and the browser would then pull the page down, and the board with it.
 */
export function holdPage(): void {
  style.minHeight = `${bottomInView()}px`;
  addEventListener("scroll", letGo);
}

/** The spare room goes once it is out of sight. */
function letGo(): void {
  if (bottomInView() < Number.parseFloat(style.minHeight)) holdPage();
}
