// The form for signing up and logging in: a real one, which a phone's keyboard and a password manager can fill.

/** @import { Machine } from "./machine.js" */
import { find } from "./dom.js";

export class SignIn {
  #dialog = find("#sign-in", HTMLDialogElement);
  #complaint = find("#complaint", HTMLElement);
  #forms = ["#sign-up", "#log-in"].map((form) => find(form, HTMLFormElement));
  /** Whether the cabinet is waiting for it. */
  #isWanted = false;

  /** @param {Machine} machine */
  constructor(machine) {
    find(".tabs", HTMLElement, this.#dialog).addEventListener("change", () => {
      const chosen = find(".tabs :checked", HTMLInputElement, this.#dialog).value;
      for (const form of this.#forms) form.hidden = form.id !== chosen;
      this.#complain("", false);
    });
    for (const form of this.#forms) {
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        const fields = new FormData(form);
        const [name, password, initials] = ["username", "password", "initials"].map((key) => fields.get(key));
        machine.signIn(String(name), String(password), initials?.toString().trim());
        this.#complain("Asking the site...", true);
      });
    }
    this.#dialog.addEventListener("close", () => {
      if (this.#isWanted) machine.back();
    });
  }

  /**
   * @param {boolean} open
   * @param {string} complaint
   */
  show(open, complaint = "") {
    this.#isWanted = open;
    this.#complain(complaint, false);
    if (!open) {
      this.#dialog.close();
      for (const form of this.#forms) form.reset();
    } else if (!this.#dialog.open) {
      this.#dialog.showModal();
    }
  }

  /** Closes the form, as NOT NOW does. */
  cancel() {
    this.#dialog.close();
  }

  /**
   * @param {string} text
   * @param {boolean} isWaiting
   */
  #complain(text, isWaiting) {
    this.#complaint.textContent = text;
    this.#complaint.classList.toggle("waiting", isWaiting);
    for (const form of this.#forms) find("button", HTMLButtonElement, form).disabled = isWaiting;
    // On a phone held sideways, the form is taller than the screen.
    if (text) this.#complaint.scrollIntoView({ block: "nearest" });
  }
}
