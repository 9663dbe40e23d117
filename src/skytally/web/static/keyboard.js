// The map without a pointer: the arrows move it under a crosshair, and Space clicks there.

export function steerByKeys(map, click) {
  const container = map.getContainer();
  const steering = (on) => container.classList.toggle("steered", on);
  container.addEventListener("pointerdown", () => steering(false));
  container.addEventListener("keyup", ({ key }) => key === "Tab" && steering(true));
  container.addEventListener("keydown", (event) => {
    if (event.target !== container) return;
    if (event.key.startsWith("Arrow")) steering(true);
    if (event.key !== " " || event.repeat) return;
    event.preventDefault();
    // The first press only shows where it would click.
    if (container.classList.contains("steered")) click(map.stop().getCenter());
    steering(true);
  });
}
