// A link to another language keeps what only the browser knows of the place: the step, the move.

function keepPlace({ target }) {
  const link = target.closest?.("[data-language]");
  if (link) Object.assign(link, { search: location.search, hash: location.hash });
}

// Before any page's own listener, which may know the place better.
for (const name of ["pointerdown", "click"]) document.addEventListener(name, keepPlace, true);
