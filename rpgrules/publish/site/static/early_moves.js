// On a slow line the controls can be used long before the panels' script has come. It is told of those moves then.
{
  const moves = [];
  const told = new AbortController();
  const note = (control, again) => {
    if (!control?.closest?.(".rr-panel")) return false;
    // A drag or a typed word is one move, and so is a press that is repeated for want of an answer.
    if (moves.at(-1)?.control === control) moves.pop();
    return moves.push({ control, again });
  };
  const signal = (control, type) => control.dispatchEvent(new Event(type, { bubbles: true }));
  const edit = ({ target, type }) => {
    const { value, checked } = target;
    note(target, () => {
      // An earlier move may have written over this one, as a slider does in its field.
      if (target.value !== value) target.value = value;
      target.checked = checked;
      // A field's text is whole once it has had a change.
      for (const each of new Set(["input", type])) signal(target, each);
    });
  };
  const toggle = ({ target }) => note(target, () => signal(target, "toggle"));
  const click = (press) => {
    const button = press.target.closest?.("button:is([data-action], [type=submit])");
    // A form would load another page.
    if (note(button, () => button.click())) press.preventDefault();
  };
  for (const [type, listener] of Object.entries({ input: edit, change: edit, toggle, click })) {
    addEventListener(type, listener, { capture: true, signal: told.signal });
  }
  const tell = () => {
    told.abort();
    for (const { again } of moves) again();
  };
  addEventListener("rpgrules:panels", tell, { signal: told.signal });
}
