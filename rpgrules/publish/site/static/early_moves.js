// On a slow line the controls can be used long before the panels' script has come. It is told of those moves then.
{
  const moves = new Map();
  const told = new AbortController();
  const note = ({ target, type }) => {
    if (!target.closest?.(".rr-panel")) return;
    // A field's text is whole once it has had a change, and the latest move goes last.
    moves.delete(target);
    moves.set(target, { types: type === "change" ? ["input", type] : [type], value: target.value, checked: target.checked });
  };
  for (const type of ["input", "change"]) addEventListener(type, note, { signal: told.signal });
  // Whoever gets no answer presses again, so a button counts once.
  const notePress = (click) => {
    const button = click.target.closest?.(".rr-panel button:is([data-action], [type=submit])");
    if (!button) return;
    click.preventDefault();
    moves.delete(button);
    moves.set(button, {});
  };
  addEventListener("click", notePress, { signal: told.signal });
  const tell = () => {
    told.abort();
    for (const [control, { types, value, checked }] of moves) {
      if (!types) {
        control.click();
        continue;
      }
      // An earlier move may have written over this one, as a slider does in its field.
      if (control.value !== value) control.value = value;
      control.checked = checked;
      for (const type of types) control.dispatchEvent(new Event(type, { bubbles: true }));
    }
  };
  addEventListener("rpgrules:panels", tell, { signal: told.signal });
}
