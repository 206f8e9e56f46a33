// Back can restore a page from memory, with the last player's name and password still on it.
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  for (const form of document.forms) form.reset();
  location.reload();
});
