// Finds the reply to an answer among those that were saved with a game. The site worked them out.

/** Whether the site could not be reached, so that this page came from the saved copy. */
export const isCopy = Boolean(document.querySelector("[data-copy]"));

const soFar = (form) => form.elements.so_far?.value ?? "";

async function savedFor(form) {
  const address = `${new URL(form.action).pathname}?answers=${form.id}`;
  const file = await window.caches?.match(address, { ignoreVary: true });
  const text = file?.body.pipeThrough(new DecompressionStream("gzip"));
  const saved = text && (await new Response(text).json());
  // An editor may have changed the exercise since.
  return saved?.identity === form.elements.identity.value ? saved : null;
}

export async function savedReply(form, answer) {
  const byMisses = (await savedFor(form).catch(() => null))?.replies[soFar(form)]?.[answer];
  return byMisses?.[form.elements.misses.value] ?? byMisses?.at(-1);
}

document.addEventListener("board:unexplained", async ({ target, detail: { taps, explain } }) => {
  const form = target.closest(".exercise");
  if (!form) return;
  const reasons = (await savedFor(form).catch(() => null))?.refusals[soFar(form)];
  explain(reasons?.[`${taps[0]} ${taps.at(-1)}`] ?? reasons?.[taps.at(-1)]);
});
