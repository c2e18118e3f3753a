/** Runs in the page before the app. Every time is taken there, so the driver's own delays are not counted. */
export function installProbes() {
  const afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const until = (isMet) =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error('Nothing changed on the page')), 30_000);
      const observer = new MutationObserver(() => {
        if (!isMet()) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    });
  const stateOf = (selector) => Array.from(document.querySelectorAll(selector), (node) => node.textContent).join('\n');

  const next = (event) =>
    new Promise((resolve) =>
      addEventListener(event, ({ timeStamp }) => resolve(timeStamp), { capture: true, once: true }),
    );
  async function sinceNext(event, onDone) {
    const start = await next(event);
    await new Promise(onDone);
    return performance.now() - start;
  }

  let tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });

  window.probes = {
    /** From the next such event until what `selector` matches has changed and been painted. */
    arm(event, selector) {
      const before = stateOf(selector);
      tasks = [];
      window.measured = next(event).then(async (start) => {
        await until(() => ![before, ''].includes(stateOf(selector)));
        await afterPaint();
        const ms = performance.now() - start;
        await afterPaint();
        return { ms, longestTask: Math.max(0, ...tasks.map(({ duration }) => duration)) };
      });
    },

    /** From the next keystroke until a write to the database is complete. */
    armSave() {
      const { transaction } = IDBDatabase.prototype;
      window.measured = sinceNext('input', (done) => {
        IDBDatabase.prototype.transaction = function (...args) {
          const started = transaction.apply(this, args);
          if (started.mode === 'readwrite') started.addEventListener('complete', done);
          return started;
        };
      });
    },

    /** From the next click until the page starts a download. */
    armDownload() {
      window.measured = sinceNext('click', (done) => {
        HTMLAnchorElement.prototype.click = done;
      });
    },

    /** Reading and parsing the same files in a worker, and nothing else. */
    async floor(files) {
      const code = `onmessage = async ({ data }) => {
        const start = performance.now();
        for (const file of data) JSON.parse(await file.text());
        postMessage(performance.now() - start);
      }`;
      const worker = new Worker(URL.createObjectURL(new Blob([code])));
      worker.postMessage([...files]);
      const { data } = await new Promise((resolve) => worker.addEventListener('message', resolve));
      worker.terminate();
      return data;
    },

    /** The share of frames within 20 ms while the element is scrolled, or zoomed in and out, on every frame. */
    async smoothShare(selector, gesture) {
      const element = document.querySelector(selector);
      const { x, y, width, height } = element.getBoundingClientRect();
      const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true };
      const gestures = {
        scroll: () => element.scrollBy(0, 40),
        pan: () => element.dispatchEvent(new WheelEvent('wheel', { ...at, deltaY: 40 })),
        zoom: (frame) =>
          element.dispatchEvent(new WheelEvent('wheel', { ...at, ctrlKey: true, deltaY: frame % 120 < 60 ? 12 : -12 })),
      };
      const frames = 240;
      let smooth = 0;
      let last = await new Promise(requestAnimationFrame);
      for (let frame = 0; frame < frames; frame++) {
        gestures[gesture](frame);
        const now = await new Promise(requestAnimationFrame);
        smooth += Number(now - last <= 20);
        last = now;
      }
      return smooth / frames;
    },
  };
}
