/** A request is JSON, or else the pixels of a picture. */
export type Body = string | Uint8Array<ArrayBuffer>;

/** Carries a request to the engine and its answer back. A search comes with a signal that cancels it. */
export type Transport = (op: string, body: Body, search?: AbortSignal) => Promise<string>;

/** The engine did not answer. The same request may be sent again. */
export class Unreachable extends Error {}

/** The engine's answer is no, and why. */
export class Refusal extends Error {}
