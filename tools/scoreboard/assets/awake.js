// Keeps the screen on while a page is shown on a projector.

/** The browser drops the lock whenever the page is hidden. */
function lockScreen() {
  if (!document.hidden) navigator.wakeLock.request("screen").catch(console.info);
}

/**
 * Browsers offer no wake lock over plain HTTP, as on a venue's own network. They do keep the screen on for a
 * large video that is playing, so this plays a see-through one behind the page.
 */
function playBlankVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const video = Object.assign(document.createElement("video"), { id: "awake", muted: true, playsInline: true });
  video.setAttribute("aria-hidden", "true");
  const context = canvas.getContext("2d");
  video.srcObject = canvas.captureStream();
  document.body.append(video);
  setInterval(() => {
    context?.clearRect(0, 0, canvas.width, canvas.height);
    if (video.paused) video.play().catch(console.info);
  }, 1000);
}

// A phone that follows the scores should still be able to sleep.
if (matchMedia("(min-width: 800px)").matches) {
  if ("wakeLock" in navigator) {
    document.addEventListener("visibilitychange", lockScreen);
    lockScreen();
  } else {
    playBlankVideo();
  }
}
