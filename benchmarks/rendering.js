// Runs in a page: times its frames, and each key press up to the end of the frame that shows it.
(() => {
  const times = { frames: [], keys: [] };
  window.times = times;
  let last = performance.now();
  function frame(now) {
    times.frames.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);

  addEventListener("keydown", ({ timeStamp }) => {
    // A message posted from a frame's callback arrives once that frame has been painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => times.keys.push(performance.now() - timeStamp);
    requestAnimationFrame(() => port2.postMessage(null));
  });
})();
