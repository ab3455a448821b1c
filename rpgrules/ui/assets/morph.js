// Changes a tree to match new HTML in place, so that focus, drags, open folds and charts live on.
function morph(element, html, prepare) {
  const template = document.createElement("template");
  template.innerHTML = html;
  prepare?.(template.content);
  morphChildren(element, template.content);
}

function identityOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const { action, turn, figure } = node.dataset;
  const control = node.matches(".rr-control") ? node.querySelector("[name]") : node;
  const name = action === "set" ? node.dataset.name : control?.getAttribute("name");
  return [node.nodeName, node.classList[0], node.getAttribute("type"), name, action, turn, figure].join();
}

function morphChildren(parent, wanted) {
  const wantedNodes = [...wanted.childNodes];
  const identities = wantedNodes.map(identityOf);
  let current = parent.firstChild;
  wantedNodes.forEach((node, position) => {
    while (current && identities.indexOf(identityOf(current), position) < 0) {
      const unwanted = current;
      current = current.nextSibling;
      unwanted.remove();
    }
    if (current && identityOf(current) === identities[position]) {
      morphNode(current, node);
      current = current.nextSibling;
    } else {
      parent.insertBefore(node, current);
    }
  });
  while (current) {
    const unwanted = current;
    current = current.nextSibling;
    unwanted.remove();
  }
}

function morphNode(node, wanted) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== wanted.data) node.data = wanted.data;
    return;
  }
  if (node.isEqualNode(wanted)) return;
  // The visitor opens folds, Vega owns a chart's class and content, and the focus would go with its tabindex.
  const isChart = node.matches(".rr-chart");
  const kept = [isChart && "class", node.matches("details") && "open", node === document.activeElement && "tabindex"];
  for (const { name } of [...node.attributes]) {
    if (!kept.includes(name) && !wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (!kept.includes(name) && node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  if (!isChart) morphChildren(node, wanted);
}
