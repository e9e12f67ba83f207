// The ways that the cards go in each celebration.

/**
 * @typedef {object} Stage in pixels
 * @property {number} width
 * @property {number} height
 * @property {number} size a card's width
 */
/**
 * A card's middle, how far it has turned in radians, and its scale.
 * @typedef {[x: number, y: number, turn?: number, scale?: number]} Pose
 * @typedef {(seconds: number) => Pose | undefined} Way from the card's start; none when it is gone
 */

const { cos, sin, min, max, hypot, random, sqrt, PI } = Math;
const FORMATION_SECONDS = 20;

/**
 * A card leaps from its foundation and bounces off the side.
 * @type {(stage: Stage, home: Pose) => Way}
 */
export function leap({ width, height, size }, [x, y]) {
  const floor = max(height - size * 0.7, y);
  const gravity = 2.4 * height;
  const towardsLeft = random() < 0.15 + (0.7 * x) / width;
  const across = (towardsLeft ? -1 : 1) * (0.14 + 0.2 * random()) * max(width, 600);
  const up = sqrt(2 * gravity * random() * (y - size * 0.45));
  const atFloor = sqrt(up ** 2 + 2 * gravity * (floor - y));
  return (seconds) => {
    const now = x + across * seconds;
    if (now < -size || now > width + size) return undefined;
    // The leap is the end of a first bounce, and each bounce is slower than the last.
    let [time, speed] = [seconds + (atFloor - up) / gravity, atFloor];
    for (; time > (2 * speed) / gravity && speed > 1; speed *= 0.8) time -= (2 * speed) / gravity;
    return [now, floor - max(0, time * (speed - (gravity * time) / 2))];
  };
}

/**
 * Where the i-th of the 52 cards is at a time, from the middle of the stage. They leave the
 * foundations in turn, so `i % 4` is a suit.
 * @type {Partial<Record<string, (stage: Stage, i: number, time: number) => Required<Pose>>>}
 */
export const FORMATIONS = {
  wheels({ width, height, size }, i, time) {
    const radius = hypot(width, height) * 0.16 * 1.42 ** (i % 4);
    const turn = ((i >> 2) * 2 * PI) / 13 + time * (i % 2 ? -0.2 : 0.2);
    return [radius * sin(turn), -radius * cos(turn), turn, min(1.5, (radius * 0.28) / size)];
  },
  fireworks({ width, height }, i, time) {
    const bursts = time / 2.6 + (i % 4) / 4;
    const [age, where] = [bursts % 1, Math.floor(bursts) * 2.4 + (i % 4) * 1.6];
    const radius = min(width, height) * 0.42 * (1 - (1 - age) ** 3);
    const turn = ((i >> 2) * 2 * PI) / 13;
    const x = width * 0.33 * cos(where) + radius * sin(turn);
    const y = height * (0.33 * sin(where) + 0.12 * age ** 2) - radius * cos(turn);
    return [x, y, turn + age, min(0.8, age * 5, (1 - age) * 3)];
  },
  fountain({ width, height, size }, i, time) {
    const age = (time / 3 + i / 52) % 1;
    const side = i % 2 ? -1 : 1;
    const rise = (height + size) * (i % 4 > 1 ? 3.6 : 2.6) * age * (1 - age);
    return [
      side * width * (i % 4 > 1 ? 0.85 * age - 0.5 : 0.4 * age - 0.55),
      height / 2 + size - rise,
      side * age * 7,
      1,
    ];
  },
  ribbon({ width, height }, i, time) {
    const along = time * 0.6 - i * 0.085;
    const [a, b] = width > height ? [along, 2 * along] : [2 * along, along];
    return [width * 0.42 * sin(a), height * 0.4 * sin(b), along * 2, 1];
  },
};

/**
 * A card glides from its foundation into a formation, and in the end dwindles away.
 * @type {(stage: Stage, home: Pose, place: (seconds: number) => Required<Pose>) => Way}
 */
export const join =
  (stage, [x, y], place) =>
  (seconds) => {
    if (seconds > FORMATION_SECONDS) return undefined;
    const [dx, dy, turn, scale] = place(seconds);
    const share = 1 - (1 - min(1, seconds)) ** 3;
    return [
      x + (stage.width / 2 + dx - x) * share,
      y + (stage.height / 2 + dy - y) * share,
      turn * share,
      (1 + (scale - 1) * share) * min(1, FORMATION_SECONDS - seconds),
    ];
  };
