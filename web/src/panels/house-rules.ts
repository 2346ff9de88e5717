import { html } from "../dom";
import type { About, Setup } from "../engine/protocol";
import { toggle } from "./dialog";

/** The controls for a game's rules. Its sets and options come from the engine, which also checks what is chosen. */
export function ruleControls(about: About, from: Setup): [element: HTMLElement, read: () => Setup] {
  const [set, ...added] = (from.rules ?? "").split("+");
  const summary = html("p", { class: "note" });
  const sets = html(
    "select",
    { onchange: () => describe() },
    ...about.ruleSets.map(({ name }) => html("option", { selected: name === set }, name)),
  );
  const describe = () => {
    summary.textContent = about.ruleSets[sets.selectedIndex]?.summary ?? "";
  };
  describe();

  const options = new Map(added.map((option) => [option.split("=")[0], option]));
  const controls = about.options.map(({ name, summary }) => {
    const [key = name, takesNumber] = name.split("=");
    const choose = (option: string | false) => (option ? options.set(key, option) : options.delete(key));
    if (!takesNumber) return toggle(summary, "", options.has(key), (on) => choose(on && key));
    const count = html("input", { type: "number", min: 0, value: options.get(key)?.split("=")[1] });
    count.addEventListener("input", () => choose(count.value !== "" && `${key}=${count.value}`));
    return html("label", { class: "switch" }, summary.replace(" N ", " this many "), count);
  });

  const sizes = Array.from({ length: about.maxRanks && about.maxRanks - about.minRanks + 1 }, (_, i) => about.maxRanks - i);
  const ranks = html("select", {}, ...sizes.map((size) => html("option", { selected: size === from.ranks }, `${size}`)));
  const unusual = added.length > 0 || (from.ranks ?? about.maxRanks) !== about.maxRanks;

  const element = html(
    "fieldset",
    {},
    html("legend", {}, "Rules"),
    html("label", { class: "field" }, html("span", { class: "unseen" }, "Rule set"), sets),
    summary,
    html(
      "details",
      { open: unusual },
      html("summary", {}, "House rules"),
      ...controls,
      sizes.length > 0 && html("label", { class: "switch" }, "Ranks, for a shorter game", ranks),
    ),
  );
  return [element, () => ({ game: about.name, rules: [sets.value, ...options.values()].join("+"), ranks: Number(ranks.value) })];
}
