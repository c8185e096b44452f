import assert from "node:assert/strict";
import test from "node:test";
import { DownloadQueue, QueuedFile } from "../../quiz/static/quiz/play/download-queue.js";

/** A network that the test plays. `requests` are in the order made. */
function network(context) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const requests = [];
  context.mock.method(globalThis, "fetch", (url, { headers, signal }) => {
    let stream;
    const body = new ReadableStream({ start: (controller) => (stream = controller) });
    return new Promise((resolve, reject) => {
      signal.onabort = () => [reject(signal.reason), stream.error(signal.reason)];
      requests.push({
        url,
        headers,
        signal,
        reply(status, bytes, { end = false } = {}) {
          resolve(new Response(body, { status, headers: { ETag: '"v1"' } }));
          stream.enqueue(Uint8Array.from(bytes));
          if (end) stream.close();
        },
      });
    });
  });
  const settle = () => new Promise(setImmediate);
  const wait = async (milliseconds = 0) => {
    await settle();
    context.mock.timers.tick(milliseconds);
    await settle();
  };
  return { requests, wait, queue: new DownloadQueue(() => {}) };
}

async function stalledAfterTwoBytes(context) {
  const { requests, wait, queue } = network(context);
  const file = new QueuedFile("/clip");
  queue.want([file]);
  requests[0].reply(200, [1, 2]);
  await wait(8000);
  await wait(2250);
  return { file, requests, wait };
}

test("a stalled download goes on from where it stopped", async (t) => {
  const { file, requests } = await stalledAfterTwoBytes(t);
  assert.deepEqual(requests[1].headers, { Range: "bytes=2-", "If-Range": '"v1"' });
  requests[1].reply(206, [3], { end: true });
  assert.deepEqual([...(await file.bytes)], [1, 2, 3]);
});

test("a server that sends the whole file again is not taken to be resuming", async (t) => {
  const { file, requests } = await stalledAfterTwoBytes(t);
  requests[1].reply(200, [7, 8, 9], { end: true });
  assert.deepEqual([...(await file.bytes)], [7, 8, 9]);
});

test("an error keeps what has arrived, and a refused range starts afresh", async (t) => {
  const { requests, wait } = await stalledAfterTwoBytes(t);
  requests[1].reply(503, [0]);
  await wait(2250);
  assert.equal(requests[2].headers.Range, "bytes=2-");
  requests[2].reply(416, []);
  await wait(2250);
  assert.deepEqual(requests[3].headers, {});
});

test("a later file waits for an urgent one, gives way to it, and loses nothing", async (t) => {
  const { requests, wait, queue } = network(t);
  const [now, next] = [new QueuedFile("/now"), new QueuedFile("/next")];
  queue.want([next]);
  requests[0].reply(200, [1]);
  await wait();
  queue.want([now, next]);
  await wait();
  assert.deepEqual([requests.length, requests[0].signal.aborted], [2, true]);
  requests[1].reply(200, [5], { end: true });
  await wait();
  assert.deepEqual([now.done, requests[2].url], [true, "/next"]);
  assert.equal(requests[2].headers.Range, "bytes=1-");
});

test("a file that keeps failing holds up no other", async (t) => {
  const { requests, wait, queue } = network(t);
  queue.want([new QueuedFile("/gone"), new QueuedFile("/next")]);
  requests[0].reply(404, []);
  await wait();
  assert.equal(requests[1].url, "/next");
});
