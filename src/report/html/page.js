// Shows a chart's values under the pointer, or under a finger.
const tip = document.getElementById("tip");

/** @param {PointerEvent} event */
function showTip(event) {
  const text = event.target.getAttribute("data-tip");
  tip.hidden = !text;
  if (!text) return;
  tip.textContent = text;
  const page = document.documentElement;
  tip.style.left = "0";
  tip.style.left = `${Math.max(4, Math.min(event.clientX + 14, page.clientWidth - tip.offsetWidth - 4))}px`;
  tip.style.top = `${Math.max(4, Math.min(event.clientY + 14, page.clientHeight - tip.offsetHeight - 4))}px`;
}

addEventListener("pointermove", showTip);
addEventListener("pointerdown", showTip);
addEventListener("scroll", () => (tip.hidden = true));

// A folded section would come out empty on paper.
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((section) => (section.open = true)));
