// From the cookie, because signing in again in another tab replaces the one in this page.
const token = () => document.cookie.match(/(?:^| )csrftoken=(\w+)/)?.[1];

document.addEventListener("submit", ({ target }) => {
  if (token()) target.elements.csrfmiddlewaretoken.value = token();
});

/** Post to the admin and return its JSON, or null after saying that it did not answer. */
export async function post(address, body) {
  body.set("csrfmiddlewaretoken", token());
  let reply = null;
  try {
    reply = await (await fetch(address, { method: "POST", body })).json();
  } catch {
    // No connection, or the sign-in page in place of an answer.
  }
  document.getElementById("preview_trouble").hidden = Boolean(reply);
  return reply;
}
