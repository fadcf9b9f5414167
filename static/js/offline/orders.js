// Asks the service worker to save, remove or list games. There is none until a game is saved.

export const canSave = "serviceWorker" in navigator && "DecompressionStream" in window;

/** Resolves with the `copies` that there then are, and the name of any `error`. */
export async function send(order, source, onProgress) {
  const { serviceWorker } = navigator;
  try {
    if (order === "save") await serviceWorker.register("/service-worker.js");
    else if (!(await serviceWorker.getRegistration())) return { copies: [] };
    const registration = await serviceWorker.ready;
    const { port1, port2 } = new MessageChannel();
    registration.active.postMessage({ order, source }, [port2]);
    const answer = await new Promise((resolve) => {
      port1.onmessage = ({ data }) => (data.copies ? resolve(data) : onProgress(data.progress));
    });
    if (order === "remove" && !answer.copies.length) await registration.unregister();
    return answer;
  } catch (error) {
    return { copies: [], error: error.name };
  }
}
