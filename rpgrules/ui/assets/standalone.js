// What a panel needs in JupyterLab, where there is no page of the handbook around it.
const NO_ANSWER = {
  sv: "Väntar på kärnan. Om den har startats om behöver du köra cellerna igen.",
  en: "Waiting for the kernel. If it has been restarted, run the cells again.",
};

function standAlone(root, panel) {
  root.classList.add("rr-standalone");
  // JupyterLab would take a key that is pressed on a slider or a button for a command to the notebook.
  root.addEventListener("keydown", (key) => key.ctrlKey || key.metaKey || key.stopPropagation());
  // In this tab, a link would close JupyterLab with all that is unsaved.
  root.addEventListener("click", ({ target }) => target.closest("a[href]")?.setAttribute("target", "_blank"));
  const notice = root.insertBefore(newElement("rr-no-answer"), root.firstChild);
  for (const [lang, text] of Object.entries(NO_ANSWER)) notice.append(Object.assign(newElement("", text), { lang }));
  offerLanguages(panel);
}

// The oldest view has the buttons, and hands them on when its cell is run again.
function offerLanguages(panel) {
  panel.views[0]?.root.prepend((panel.languages ??= languageButtons(panel)));
}

function languageButtons(panel) {
  const buttons = newElement("rr-buttons");
  buttons.innerHTML = `<button class="rr-button" lang="sv">Svenska</button><button class="rr-button" lang="en">English</button>`;
  for (const button of buttons.children) button.onclick = () => panel.followLanguage(button.lang);
  return buttons;
}
