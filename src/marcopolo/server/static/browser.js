// Written for any browser, however old: the game's own script would leave such a one with a blank page.
if (
  !window.CSS ||
  !CSS.supports("selector(:has(a))") ||
  !CSS.supports("color", "color-mix(in srgb, red, blue)") ||
  ![].toSorted
) {
  document.documentElement.className = "outdated";
  document.getElementById("outdated").removeAttribute("hidden");
}
