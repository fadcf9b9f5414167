// Plays a scene on a board. The server makes scenes from the engine's events: see games/display.py.

const TUMBLE = 480;
const HOP = 170;
const PAUSE = 200;
const BETWEEN_TURNS = 900;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const running = new Set();

/** Jump to the end of whatever is playing. */
export function skip() {
  for (const show of running) {
    show.skipped = true;
    show.current?.finish();
  }
}

// A hidden tab gets no frames, so its animations would never finish.
document.addEventListener("visibilitychange", skip);

/**
 * Play a scene, given as JSON, from its first position, and leave the board in its last.
 *
 * `onStart`, `onRolled` and `onEnd` get each beat, and `onCue` the name of each sound and a delay.
 * A scene that `lingers` waits for a moment at its end. Under reduced motion only a scene that was
 * `asked` for plays, as a row of still pictures. Resolves to whether all of it was shown.
 */
export async function play(board, json, options = {}) {
  if (!json || (stillness.matches && !options.asked) || document.hidden) return false;
  const { tokens: first, beats } = JSON.parse(json);
  const show = { skipped: false, current: null };
  const animate = async (element, frames, timing) => {
    if (show.skipped) return;
    show.current = element.animate(stillness.matches ? null : frames, timing);
    await show.current.finished;
  };
  const cue = (name, delay) => show.skipped || options.onCue?.(name, delay);
  const tokens = board.querySelector(".tokens");
  const dice = board.querySelector(".dice");

  running.add(show);
  board.classList.add("animating");
  tokens.innerHTML = first;
  for (const [index, beat] of beats.entries()) {
    options.onStart?.(beat);
    if (beat.die) {
      dice.innerHTML = beat.die;
      cue("roll");
      await tumble(dice.querySelector(".die"), animate);
      options.onRolled?.(beat);
      if (beat.trips.length) await animate(board, null, PAUSE);
    }
    for (const trip of beat.trips) await travel(tokens, trip, animate, cue);
    if (beat.tokens) tokens.innerHTML = beat.tokens;
    options.onEnd?.(beat);
    if (beat.sign) cue(beat.sign);
    const next = beats[index + 1];
    if (next) await animate(board, null, next.die ? BETWEEN_TURNS : PAUSE);
    else if (options.lingers) await animate(board, null, BETWEEN_TURNS);
  }
  board.classList.remove("animating");
  running.delete(show);
  return !show.skipped;
}

async function tumble(die, animate) {
  const result = die.getAttribute("href");
  const shuffle = () => die.setAttribute("href", `#die_${1 + Math.floor(Math.random() * 6)}`);
  shuffle();
  const timer = stillness.matches ? null : setInterval(shuffle, 80);
  const frames = ["rotate(-330deg) scale(.6)", "rotate(-90deg) scale(1.45)", "none"];
  await animate(die, { transform: frames }, { duration: TUMBLE, easing: "ease-out" });
  clearInterval(timer);
  die.setAttribute("href", result);
}

async function travel(tokens, { from, to, kind, points }, animate, cue) {
  const token = [...tokens.querySelectorAll(`[data-token="${from}"]`)].at(-1);
  const size = token.transform.baseVal.consolidate().matrix.a;
  const at = ([x, y], scale = size) => `translate(${x}px, ${y}px) scale(${scale})`;
  const hops = kind === "move";
  const frames = [at(points[0])];
  let distance = 0;
  points.slice(1).forEach(([x, y], index) => {
    const [lastX, lastY] = points[index];
    distance += Math.hypot(x - lastX, y - lastY);
    if (hops) frames.push(at([(x + lastX) / 2, (y + lastY) / 2 - 14], size * 1.3));
    if (hops) cue("hop", HOP * (index + 1));
    frames.push(at([x, y]));
  });
  const timing = hops
    ? { duration: Math.max(HOP * (points.length - 1), 320) }
    : { duration: 400 + distance * 1.8, delay: PAUSE, easing: "ease-in-out" };
  if (!hops) cue(kind, PAUSE);
  tokens.append(token); // On top of the others.
  await animate(token, { transform: frames }, timing);
  token.dataset.token = to;
  token.setAttribute("transform", `translate(${points.at(-1)}) scale(${size})`);
}
