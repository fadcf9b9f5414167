/** Post to the admin and return its JSON, or null after saying that it did not answer. */
export async function post(address, body) {
  body.set("csrfmiddlewaretoken", document.querySelector('[name="csrfmiddlewaretoken"]').value);
  let reply = null;
  try {
    reply = await (await fetch(address, { method: "POST", body })).json();
  } catch {
    // No connection, or the sign-in page in place of an answer.
  }
  document.getElementById("preview_trouble").hidden = Boolean(reply);
  return reply;
}
