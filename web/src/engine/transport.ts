/** Carries a request's JSON to the engine and its answer back. A search comes with a signal that cancels it. */
export type Transport = (op: string, body: string, search?: AbortSignal) => Promise<string>;

/** The engine did not answer. The same request may be sent again. */
export class Unreachable extends Error {}

/** The engine's answer is no, and why. */
export class Refusal extends Error {}
