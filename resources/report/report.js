// Sorts a table by the column whose heading is pressed: by value where cells have one, with empty cells last.
const collator = new Intl.Collator("en", { numeric: true });

for (const heading of document.querySelectorAll("th:has(button)")) {
  heading.addEventListener("click", () => {
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    for (const other of heading.parentElement.children) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");

    const body = heading.closest("table").tBodies[0];
    const cells = Array.from(body.rows, (row) => row.cells[heading.cellIndex]);
    const hasValues = cells.some((cell) => "value" in cell.dataset);
    const isEmpty = (cell) => (hasValues ? !("value" in cell.dataset) : cell.textContent === "");
    const compare = (left, right) =>
      hasValues ? left.dataset.value - right.dataset.value : collator.compare(left.textContent, right.textContent);
    cells.sort((left, right) => isEmpty(left) - isEmpty(right) || sign * compare(left, right));
    for (const cell of cells) body.append(cell.parentElement);
  });
}

// Keeps the rows that hold every word of the filter.
for (const filter of document.querySelectorAll("input[type=search]")) {
  filter.hidden = false;
  filter.addEventListener("input", () => {
    const words = filter.value.toLowerCase().split(/\s+/);
    for (const row of filter.closest("section").querySelector("tbody").rows) {
      const text = Array.from(row.cells, (cell) => cell.textContent).join(" ").toLowerCase();
      row.hidden = !words.every((word) => text.includes(word));
    }
  });
}

// Zooms a flame graph to the frame that is pressed, and outlines those that are searched for.
for (const flame of document.querySelectorAll(".flame")) {
  const share = (frame, name) => Number(frame.style.getPropertyValue(name));
  flame.addEventListener("click", ({ target }) => {
    if (target === flame) return;
    const [from, span] = [share(target, "--left"), share(target, "--width")];
    flame.style.setProperty("--from", from);
    flame.style.setProperty("--span", span);
    for (const frame of flame.children) {
      const left = share(frame, "--left");
      const overlap = Math.min(left + share(frame, "--width"), from + span) - Math.max(left, from);
      frame.style.display = overlap > span / 1000 ? "" : "none";
    }
  });
  const search = flame.previousElementSibling;
  search.hidden = false;
  search.addEventListener("input", () => {
    const sought = search.value.trim().toLowerCase();
    for (const frame of flame.children)
      frame.classList.toggle("found", sought !== "" && frame.title.toLowerCase().includes(sought));
  });
}
