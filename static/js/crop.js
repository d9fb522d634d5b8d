// Shows a portrait as its sliders would crop it. Dragging the picture moves them.

function show() {
  const picture = document.querySelector(".crop img");
  if (!picture) return;
  const { across, down, zoom } = picture.closest("form").elements;
  picture.style.objectPosition = picture.style.transformOrigin = `${across.value}% ${down.value}%`;
  picture.style.scale = zoom.value / 100;
}

document.addEventListener("htmx:after:swap", show);
document.addEventListener("input", show);

document.addEventListener("pointerdown", (start) => {
  const frame = start.target.closest(".crop");
  if (!frame) return;
  const { naturalWidth, naturalHeight } = frame.firstElementChild;
  const { across, down, zoom } = frame.closest("form").elements;
  const scale = (frame.clientWidth / Math.min(naturalWidth, naturalHeight)) * (zoom.value / 100);
  const from = [across.valueAsNumber, down.valueAsNumber];
  const percent = (moved, length) => (100 * moved) / Math.max(1, length * scale - frame.clientWidth);
  frame.setPointerCapture(start.pointerId);
  frame.onpointermove = (now) => {
    across.value = from[0] - percent(now.clientX - start.clientX, naturalWidth);
    down.value = from[1] - percent(now.clientY - start.clientY, naturalHeight);
    show();
  };
  frame.onlostpointercapture = () => (frame.onpointermove = null);
});
