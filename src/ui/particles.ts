import type { Venue } from './venue.ts';

interface Particle {
  x: number;
  y: number;
  /** Pixels a second. */
  vx: number;
  vy: number;
  /** Seconds left. */
  life: number;
  readonly size: number;
  readonly colour: string;
}

const GRAVITY = 900;
const COUNT = 110;
const CONFETTI = ['#ff5d73', '#ffc53d', '#3ecf8e', '#4aa8ff', '#b784ff'];

const between = (low: number, high: number): number => low + Math.random() * (high - low);

function advance(pen: CanvasRenderingContext2D, particle: Particle, seconds: number): void {
  const drag = 1 - 2.2 * seconds;
  particle.vx *= drag;
  particle.vy = particle.vy * drag + GRAVITY * seconds;
  particle.x += particle.vx * seconds;
  particle.y += particle.vy * seconds;
  particle.life -= seconds;
  const size = particle.size * Math.max(0, Math.min(1, particle.life * 4));
  pen.fillStyle = particle.colour;
  pen.beginPath();
  const turn = particle.life * 9 + particle.size;
  pen.ellipse(particle.x, particle.y, size, size * Math.abs(Math.sin(turn)) * 0.7, turn / 3, 0, 7);
  pen.fill();
}

/** The canvas lives only as long as its particles, so a still page costs nothing. */
function fly(canvas: HTMLCanvasElement, thrown: Particle[]): void {
  const pen = canvas.getContext('2d');
  let particles = thrown;
  let last: number | undefined;
  requestAnimationFrame(function frame(now) {
    const seconds = Math.min(now - (last ?? now), 100) / 1000;
    last = now;
    particles = particles.filter(({ life }) => life > 0);
    if (!pen || particles.length === 0) return canvas.remove();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    for (const particle of particles) advance(pen, particle, seconds);
    requestAnimationFrame(frame);
  });
}

/** Two short fountains from the lower corners of the page, or of the box. */
export function confetti(venue: Venue): void {
  if (venue.preferences.reducedMotion.peek()) return;
  const canvas = Object.assign(document.createElement('canvas'), { className: 'particles', ariaHidden: 'true' });
  const { clientWidth: width, clientHeight: height } = venue.root().appendChild(canvas);
  const particles = Array.from({ length: COUNT }, (_, index) => ({
    x: index % 2 ? 0 : width,
    y: height * 0.85,
    vx: (index % 2 ? 1 : -1) * between(0.05, 0.75) * width,
    vy: -between(1, 2.4) * height,
    life: between(1.2, 2),
    size: between(4, 7),
    colour: CONFETTI[index % CONFETTI.length],
  }));
  fly(Object.assign(canvas, { width, height }), particles);
}
