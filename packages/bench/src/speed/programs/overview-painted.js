// Runs in the page. A timer set in a frame's callback fires once that frame has been painted.
new Promise((resolve) => {
  const look = () =>
    document.querySelector(".hero") ? setTimeout(resolve) : requestAnimationFrame(look);
  requestAnimationFrame(look);
});
