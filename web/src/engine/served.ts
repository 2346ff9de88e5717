import { Refusal, type Transport, Unreachable } from "./transport";

/** A move that has had no answer for this long is sent again. Saving it twice does no harm. */
const moveTimeout = 8000;
const unhurried = ["statistics", "export", "import"];

export const served: Transport = async (op, body, search) => {
  let response: Response;
  let text: string;
  try {
    const signal = search ?? (unhurried.includes(op) ? null : AbortSignal.timeout(moveTimeout));
    response = await fetch(`api/${op}`, { method: "POST", body, signal });
    text = await response.text();
  } catch {
    search?.throwIfAborted();
    throw new Unreachable("The patience program is not answering. Start it again, and this page will carry on.");
  }
  if (!response.ok) throw new Refusal(text.trim());
  return text;
};
