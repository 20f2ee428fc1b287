import { findMessage } from "../i18n";
import { common } from "./text";

/** The server's refusal: a code, an English sentence, and any facts that the sentence names. */
export interface Refusal {
  reason: string;
  message: string;
  details?: Record<string, unknown> | null;
}

export class ApiError extends Error implements Refusal {
  readonly reason: string;
  readonly details: Record<string, unknown>;
  /** The HTTP status, or 0 when the server could not be reached. */
  readonly status: number;

  constructor(status: number, refusal: Refusal) {
    super(refusal.message);
    this.status = status;
    this.reason = refusal.reason;
    this.details = { ...refusal, ...refusal.details };
  }
}

const UNEXPLAINED: Record<number, string> = { 413: "too_large", 502: "offline", 504: "offline" };

/** Sends a request with an optional body: a file as it is, anything else as JSON. */
export async function api<T>(method: string, path: string, body?: unknown): Promise<T> {
  const request: RequestInit = { method };
  if (body instanceof Blob) {
    request.body = body;
  } else if (body !== undefined) {
    request.body = JSON.stringify(body);
    request.headers = { "Content-Type": "application/json" };
  }
  const response = await fetch(path, request).catch(() => {
    throw new ApiError(0, { reason: "offline", message: "The server can't be reached." });
  });
  if (response.ok) return response.status === 204 ? (undefined as T) : response.json();
  const refusal = await response.json().catch(() => null);
  // A proxy, or the limit on a request's size, answers before the app can give a reason.
  const reason = UNEXPLAINED[response.status] ?? "unexpected";
  const unexplained = { reason, message: response.statusText };
  throw new ApiError(response.status, refusal?.reason ? refusal : unexplained);
}

function isRefusal(error: unknown): error is Refusal {
  return typeof error === "object" && error !== null && "reason" in error && "message" in error;
}

/** What to tell the player: the `error.<reason>` message of a catalogue, else the server's own. */
export function errorText(error: unknown): string {
  if (!isRefusal(error)) return common("error.unexpected");
  return findMessage(`error.${error.reason}`, { ...error, ...error.details }) ?? error.message;
}
