// Shows a message if the other scripts do not load, or are too new for the browser. So it is not a module.

{
  /** @param {string} cause */
  const report = (cause) => {
    const show = () => {
      const trouble = document.getElementById("trouble");
      if (trouble && !trouble.hidden) trouble.textContent = `Upright cannot start: ${cause}`;
    };
    show();
    document.addEventListener("DOMContentLoaded", show);
  };
  const tooOld = "this browser is too old to run it. Try a current Chrome, Firefox or Safari.";

  if (!("noModule" in HTMLScriptElement.prototype)) report(tooOld);
  window.addEventListener(
    "error",
    (event) => {
      if (event.target instanceof HTMLScriptElement) report("part of the page did not load. Reload the page.");
      else if (event.error instanceof SyntaxError) report(tooOld);
    },
    true,
  );
}
