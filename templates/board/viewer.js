/** Pans and zooms a picture by finger, wheel and keys. It imports nothing, so a chronicle can hold it inline. */

const CLOSEST = 3;
/** A pointer that moves less than this, in pixels, has tapped. */
const TAP = 8;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Viewer {
  x = 0;
  y = 0;
  scale = 1;
  width = 1;
  height = 1;
  /** The scale at which the picture's names can be read. */
  readable = 0.75;
  /** How much of the frame's top and left is covered. */
  covered = () => ({ top: 0, left: 0 });
  /** @type {(target: Element, point: [number, number]) => void} */
  onTap = () => {};
  /** @type {Map<number, {x: number, y: number}>} */
  #pointers = new Map();
  #travel = 0;
  #resting = 0;

  /** @param {HTMLElement} frame @param {HTMLElement} picture */
  constructor(frame, picture) {
    this.frame = frame;
    this.picture = picture;
    frame.addEventListener("pointerdown", (event) => this.#down(event));
    frame.addEventListener("pointermove", (event) => this.#move(event));
    frame.addEventListener("pointerup", (event) => this.#pointers.delete(event.pointerId));
    frame.addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    frame.addEventListener("click", (event) => this.#click(event));
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    frame.addEventListener("keydown", (event) => this.#key(event));
    new ResizeObserver(() => this.#show(false)).observe(frame);
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    Object.assign(this, { width, height });
    Object.assign(this.picture.style, { width: `${width}px`, height: `${height}px` });
  }

  /** Fill the frame at a scale that can be read, where most of these points are. @param {number[][]} points */
  openOn(points) {
    const { width, height } = this.#room();
    const whole = Math.min(width / this.width, height / this.height);
    this.scale = Math.max(whole, this.readable);
    this.#centre(points.length ? this.#crowd(points) : [[this.width / 2, this.height / 2]], false);
  }

  /** Pan, and zoom out as far as names stay readable, to bring these points into sight. @param {number[][]} points */
  reveal(points) {
    if (points.every((point) => this.sees(point))) return;
    const room = this.#room();
    const [across, down] = [0, 1].map((axis) => spread(points, axis) + 110);
    const fitting = Math.min(room.width / across, room.height / down);
    this.scale = Math.min(this.scale, Math.max(fitting, this.readable * 0.85));
    const [first] = points;
    this.#centre(fitting >= this.scale ? points : this.#near(points, first), true);
  }

  /** @param {number[]} point */
  sees([x, y]) {
    const room = this.#room();
    const [across, down] = [x * this.scale + this.x - room.left, y * this.scale + this.y - room.top];
    return across > 20 && across < room.width - 20 && down > 20 && down < room.height - 20;
  }

  /** @param {number} factor */
  zoom(factor) {
    const room = this.#room();
    this.#zoomAt(factor, room.left + room.width / 2, room.top + room.height / 2);
    this.#show(true);
  }

  #room() {
    const { top, left } = this.covered();
    const [width, height] = [this.frame.clientWidth - left, this.frame.clientHeight - top];
    return { top, left, width: Math.max(width, 80), height: Math.max(height, 80) };
  }

  /** @param {number[][]} points @param {number[]} middle */
  #near(points, middle) {
    const { width, height } = this.#room();
    const isNear = (/** @type {number[]} */ [x, y]) =>
      Math.abs(x - middle[0]) * this.scale < width * 0.42 &&
      Math.abs(y - middle[1]) * this.scale < height * 0.42;
    return points.filter(isNear);
  }

  /** @param {number[][]} points */
  #crowd(points) {
    const crowds = points.map((point) => this.#near(points, point));
    return crowds.reduce((best, crowd) => (crowd.length > best.length ? crowd : best));
  }

  /** @param {number[][]} points @param {boolean} glides */
  #centre(points, glides) {
    const room = this.#room();
    const [x, y] = [0, 1].map(
      (axis) => Math.min(...points.map((point) => point[axis])) + spread(points, axis) / 2,
    );
    this.x = room.left + room.width / 2 - x * this.scale;
    this.y = room.top + room.height / 2 - y * this.scale;
    this.#show(glides);
  }

  /** @param {number} factor @param {number} x @param {number} y */
  #zoomAt(factor, x, y) {
    const room = this.#room();
    const furthest = Math.min(room.width / this.width, room.height / this.height, this.scale);
    const scale = Math.min(Math.max(this.scale * factor, furthest), CLOSEST);
    this.x = x - ((x - this.x) * scale) / this.scale;
    this.y = y - ((y - this.y) * scale) / this.scale;
    this.scale = scale;
  }

  /** @param {boolean} glides */
  #show(glides) {
    const room = this.#room();
    this.x = room.left + within(this.x - room.left, room.width - this.width * this.scale);
    this.y = room.top + within(this.y - room.top, room.height - this.height * this.scale);
    this.picture.classList.toggle("glides", glides);
    this.picture.style.transform = `translate(${this.x}px, ${this.y}px) scale(${this.scale})`;
    // While it moves it is a bitmap, which is smooth; at rest it is drawn afresh, which is sharp.
    this.picture.classList.add("moves");
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => this.picture.classList.remove("moves"), 350);
  }

  /** @param {MouseEvent} event */
  #within(event) {
    const box = this.frame.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.isPrimary) this.#pointers.clear();
    this.#travel = this.#pointers.size ? Infinity : 0;
    this.#pointers.set(event.pointerId, this.#within(event));
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [from, to] = [this.#pointers.get(event.pointerId), this.#within(event)];
    if (!from || !event.buttons) return;
    this.#travel = Math.max(this.#travel, Math.hypot(to.x - from.x, to.y - from.y));
    if (this.#travel < TAP) return;
    this.frame.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, to);
    const other = [...this.#pointers.values()].find((point) => point !== to);
    this.x += (to.x - from.x) / this.#pointers.size;
    this.y += (to.y - from.y) / this.#pointers.size;
    if (other) {
      const [before, after] = [from, to].map(
        (point) => Math.hypot(point.x - other.x, point.y - other.y) || 1,
      );
      this.#zoomAt(after / before, (to.x + other.x) / 2, (to.y + other.y) / 2);
    }
    this.#show(false);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const { x, y } = this.#within(event);
    if (this.#travel >= TAP || !(event.target instanceof Element)) return;
    this.onTap(event.target, [(x - this.x) / this.scale, (y - this.y) / this.scale]);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const { x, y } = this.#within(event);
    // A pinch on a touchpad comes as a wheel with Ctrl held, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode ? 20 : 1) * (event.ctrlKey ? 5 : 1);
    this.#zoomAt(Math.exp(-Math.max(-150, Math.min(pixels, 150)) / 450), x, y);
    this.#show(false);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) {
      this.x += 90 * ARROWS[event.key][0];
      this.y += 90 * ARROWS[event.key][1];
      this.#show(true);
    } else if ("+=-".includes(event.key)) this.zoom(event.key === "-" ? 0.8 : 1.25);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

/** @param {number[][]} points @param {number} axis */
function spread(points, axis) {
  const values = points.map((point) => point[axis]);
  return Math.max(...values) - Math.min(...values);
}

/**
 * Keep an edge where the picture still fills its room; or centre a picture that is smaller.
 * @param {number} edge @param {number} slack
 */
function within(edge, slack) {
  return slack > 0 ? slack / 2 : Math.min(Math.max(edge, slack), 0);
}
