import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { CallError } from "@doubleblind/core";
import { networkError, statusError } from "./failures.js";
import type { HttpHeaders } from "./retry-after.js";

const MIB = 1024 * 1024;
/** A stream wraps each token in an event of its own, so this is far above any real reply. */
const MAX_BYTES = 16 * MIB;

const DECOMPRESSORS: Readonly<Record<string, () => Transform>> = {
  gzip: createUnzip,
  "x-gzip": createUnzip,
  deflate: createUnzip,
  br: createBrotliDecompress,
};

/** What a response needs to know of its request. */
export interface Origin {
  who: string;
  secrets(): readonly string[];
  signal?: AbortSignal;
  maxBytes?: number;
}

/** An answer whose body is still to be read. Read it once, or the connection stays taken. */
export class HttpResponse {
  readonly #body: Readable;
  readonly #origin: Origin;
  #bytes = 0;

  constructor(
    readonly status: number,
    /** By lower-case name. */
    readonly headers: HttpHeaders,
    body: Readable,
    origin: Origin,
  ) {
    // Servers label even a body that is not there.
    const empty = [204, 205, 304].includes(status) || headers["content-length"] === "0";
    const decompress = !empty && DECOMPRESSORS[headers["content-encoding"]?.toLowerCase() ?? ""];
    // An error reaches whoever reads the body, and must not crash the process before they do.
    const ignore = (): void => {};
    this.#body = decompress ? pipeline(body, decompress(), ignore) : body.on("error", ignore);
    this.#origin = origin;
  }

  /** Whether the status is 2xx. */
  get ok(): boolean {
    return this.status >= 200 && this.status < 300;
  }

  /** The whole body. */
  text(): Promise<string> {
    const body = this.#body;
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      const fail = (error: unknown): void => reject(this.#explain(error));
      if (body.destroyed) return fail(body.errored);
      body
        .on("data", (chunk: Buffer) => {
          const excess = this.#count(chunk);
          if (excess) body.destroy(excess);
          else chunks.push(chunk);
        })
        .on("end", () => resolve(this.#decoder().decode(Buffer.concat(chunks))))
        .on("error", fail);
    });
  }

  /** The body as it arrives, in whole characters. Leaving the loop closes the connection. */
  async *stream(): AsyncGenerator<string> {
    const decoder = this.#decoder();
    try {
      for await (const chunk of this.#body) {
        const excess = this.#count(chunk);
        if (excess) throw excess;
        yield decoder.decode(chunk, { stream: true });
      }
    } catch (error) {
      throw this.#explain(error);
    }
    yield decoder.decode();
  }

  /** Reads the body of an answer that is not `ok`, and says what went wrong, without secrets. */
  async failure(): Promise<CallError> {
    const { status, headers } = this;
    const body = await this.text().catch(() => "");
    return statusError(this.#origin.who, { status, headers, body }, this.#origin.secrets());
  }

  #decoder(): InstanceType<typeof TextDecoder> {
    const charset = /charset="?([\w-]+)/i.exec(this.headers["content-type"] ?? "")?.[1];
    try {
      return new TextDecoder(charset);
    } catch {
      return new TextDecoder();
    }
  }

  /** Counts bytes after decompression, since a small download can unpack into a huge one. */
  #count(chunk: Buffer): CallError | undefined {
    const { who, maxBytes = MAX_BYTES } = this.#origin;
    this.#bytes += chunk.length;
    if (this.#bytes <= maxBytes) return undefined;
    const limit = maxBytes % MIB === 0 ? `${maxBytes / MIB} MiB` : `${maxBytes} bytes`;
    return new CallError(`${who} sent more than the limit of ${limit}.`, { kind: "permanent" });
  }

  #explain(error: unknown): unknown {
    const { who, signal, secrets } = this.#origin;
    if (signal?.aborted) return signal.reason;
    return error instanceof CallError ? error : networkError(who, error, secrets());
  }
}
