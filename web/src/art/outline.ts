/** What each number of a path command is: a place across or down, a length, an offset, or something that scaling leaves alone. */
const roles: Record<string, string> = { H: "x", V: "y", A: "ll---xy", a: "ll---oo" };

/**
 * Scales an outline and then shifts it; a negative scale turns it upside down. Outlines so placed can share
 * one path, and nodes are what a card costs to show. Of the relative commands, it knows only the arc.
 */
export function placed(outline: string, x: number, y: number, scale: number): string {
  let role = "";
  let index = 0;
  return outline.replace(/[A-Za-z]|-?\d*\.?\d+/g, (token) => {
    const value = Number(token);
    if (Number.isNaN(value)) {
      role = roles[token] ?? "xy";
      index = 0;
      return token;
    }
    const kind = role[index++ % role.length];
    const factor = kind === "-" ? 1 : kind === "l" ? Math.abs(scale) : scale;
    const shift = kind === "x" ? x : kind === "y" ? y : 0;
    return ` ${Math.round((shift + value * factor) * 1000) / 1000}`;
  });
}
