import { fill, html } from "../dom";
import type { GameChoice, RuleChoice, Setup } from "../engine/protocol";
import { sentence } from "../words";
import { toggle } from "./dialog";

/** The controls for a game's rules. Its sets and options come from the engine, which also checks what is chosen. */
export function ruleControls(about: GameChoice, from: Setup): [element: HTMLElement, read: () => Setup] {
  const [set, ...added] = (from.rules ?? "").split("+");
  const keyOf = (option: string) => option.split("=")[0] as string;
  const options = new Map(added.map((option) => [keyOf(option), option]));
  const summary = html("p", { class: "note" });
  const controls = html("div");
  const sets = html(
    "select",
    {},
    ...about.ruleSets.map(({ name, title }) => html("option", { value: name, selected: name === set }, title)),
  );
  // A rule set that has just been chosen is played as it is described.
  sets.addEventListener("change", () => {
    options.clear();
    describe();
  });

  function control({ name, title, summary }: RuleChoice, builtIn: string | undefined): HTMLElement {
    const key = keyOf(name);
    const choose = (option: string | false) => (option ? options.set(key, option) : options.delete(key));
    if (key !== name) {
      const countOf = (option = "") => option.split("=")[1];
      const count = html("input", {
        type: "number",
        min: 0,
        value: countOf(options.get(key) ?? builtIn),
        placeholder: countOf(builtIn),
      });
      count.addEventListener("input", () => choose(count.value !== "" && `${key}=${count.value}`));
      return html("label", { class: "switch" }, about.countLabels?.[name]?.long, count);
    }
    if (!builtIn) return toggle(summary, "", options.has(key), (on) => choose(on && key));
    const fixed = toggle(sentence(title).slice(0, -1), "Part of this rule set", true, () => undefined);
    fixed.querySelector("input")?.setAttribute("disabled", "");
    return fixed;
  }

  function describe(): void {
    const chosen = about.ruleSets[sets.selectedIndex];
    summary.textContent = chosen?.summary ?? "";
    fill(
      controls,
      ...about.options.map((option) =>
        control(
          option,
          chosen?.has?.find((has) => keyOf(has) === keyOf(option.name)),
        ),
      ),
    );
  }
  describe();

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
      controls,
      sizes.length > 0 && html("label", { class: "switch" }, "Ranks, for a shorter game", ranks),
    ),
  );
  return [element, () => ({ game: about.name, rules: [sets.value, ...options.values()].join("+"), ranks: Number(ranks.value) })];
}
