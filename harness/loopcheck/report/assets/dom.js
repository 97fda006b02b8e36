// Strings only ever enter the page as text nodes, so no case or output can become markup.
function el(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const item of content.flat(Infinity)) {
    if (item?.constructor === Object) setAttributes(element, item);
    else if (item || item === 0) element.append(item);
  }
  return element;
}

function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false) element.setAttribute(name, value);
  }
}

function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

function sourceListing(source) {
  const line = (text) => el(text.trimStart().startsWith("//") ? "span.comment" : "span", `${text}\n`);
  return el("pre.source", { tabindex: 0 }, source.split("\n").map(line));
}

document.getElementById("theme").addEventListener("click", () => {
  const { style } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  style.colorScheme = (style.colorScheme || system) === "dark" ? "light" : "dark";
});
