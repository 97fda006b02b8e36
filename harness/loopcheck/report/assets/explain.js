for (const [selector, draw] of [["[data-lanes]", drawLanes], ["[data-source]", sourceListing]]) {
  for (const holder of document.querySelectorAll(selector)) {
    holder.replaceWith(draw(JSON.parse(holder.textContent)));
  }
}
