// Keeps the screen on. A phone on plain http has no Wake Lock, so there a silent video plays instead. It was made with:
// ffmpeg -f lavfi -i color=black:s=16x16:r=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 4 -c:v libx264 -profile:v baseline
//   -pix_fmt yuv420p -c:a aac -b:a 8k -movflags +faststart awake.mp4

/** @type {WakeLockSentinel | null} */
let lock = null;
/** @type {HTMLVideoElement | null} */
let video = null;
let wanted = false;

export function keepAwake() {
  wanted = true;
  renew();
}

export function letSleep() {
  wanted = false;
  lock?.release();
  video?.pause();
}

async function renew() {
  if (!wanted || document.hidden) return;
  try {
    if ("wakeLock" in navigator) {
      if (lock && !lock.released) return;
      const granted = await navigator.wakeLock.request("screen");
      // While it was asked for, the game may have ended, or another tap may have asked too.
      if (!wanted || (lock && !lock.released)) await granted.release();
      else lock = granted;
    } else {
      video ??= silentVideo();
      if (video.paused) await video.play();
    }
  } catch {
    // Refused for want of a tap, or by a low battery. The next tap tries again.
  }
}

function silentVideo() {
  // To iOS its silence is sound, which stops the owner's music unless the page offers to mix. The device that speaks
  // has its own kind of session.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession && audioSession.type !== "playback") audioSession.type = "ambient";
  const element = document.createElement("video");
  element.playsInline = true;
  element.className = "unseen";
  element.ariaHidden = "true";
  // ffmpeg -f lavfi -i color=black:s=16x16:r=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 4 -c:v libx264
  //   -profile:v baseline -pix_fmt yuv420p -c:a aac -b:a 8k -movflags +faststart awake.mp4
  element.src = "/static/awake.mp4";
  // iOS lets the screen sleep behind a video that is muted or set to loop, so it is wound back instead.
  element.ontimeupdate = () => {
    if (element.currentTime > 2) element.currentTime = 0;
  };
  return document.body.appendChild(element);
}

document.addEventListener("click", renew);
document.addEventListener("visibilitychange", renew);
