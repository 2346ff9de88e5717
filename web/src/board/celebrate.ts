import { pip, suits } from "../art/suits";
import { svg } from "../dom";
import type { Board } from "./board";

const sparks = 56;
const between = (low: number, high: number) => low + Math.random() * (high - low);

/** A wave runs through the cards, and two fountains throw up suits. */
export function celebrate({ element, sprites }: Board): void {
  for (const [i, card] of sprites.all().entries()) {
    const { m41: x } = new DOMMatrix(card.style.transform);
    const delay = 250 + (x / element.clientWidth) * 700 + i * 2;
    card.animate({ translate: ["0 0", "0 -14%", "0 0"] }, { duration: 900, delay, iterations: 2, easing: "ease-in-out" });
  }

  const { clientWidth: width, clientHeight: height } = element;
  for (let i = 0; i < sparks; i++) {
    const side = i % 2;
    const suit = suits[(i >> 1) % suits.length] ?? "S";
    const spark = svg(
      "svg",
      { class: `spark tone${i % 3}`, viewBox: "-11 -11 22 22", "aria-hidden": "true" },
      pip(suit, 0, 0, 20),
    );
    const start = side * width;
    const reach = between(0.15, 0.95) * width * (side ? -1 : 1);
    const size = between(0.6, 1.4);
    const rise = between(0.55, 1.05) * height;
    const spin = between(-540, 540);
    const arc = Array.from({ length: 13 }, (_, step) => {
      const t = step / 12;
      const y = height + 30 - 4 * rise * t * (1 - t);
      return { transform: `translate(${start + reach * t}px,${y}px) rotate(${spin * t}deg) scale(${size})` };
    });
    element.append(spark);
    const remove = () => spark.remove();
    spark.animate(arc, { duration: between(1900, 2800), delay: between(150, 1100), fill: "both" }).finished.then(remove, remove);
  }
}
