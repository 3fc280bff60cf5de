"use strict";

const AXIS = { gridcolor: "#edf0f3", zeroline: false, automargin: true, fixedrange: true, ticklabelstandoff: 6, title: { standoff: 8 } };
const TEMPLATE = {
  layout: {
    font: { family: getComputedStyle(document.body).fontFamily, size: 12, color: "#39424e" },
    // Room for the last tick's label. Left to the automatic margin, it can redraw without end.
    margin: { l: 8, r: 28, t: 8, b: 8 },
    legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom" },
    hoverlabel: { bgcolor: "white", align: "left" },
    hovermode: "closest",
    xaxis: AXIS,
    yaxis: AXIS,
  },
};

// A chart takes its width from the page, so it is drawn only once it has a place there.
const sizes = new ResizeObserver((entries) => {
  for (const { target: chart, contentRect } of entries) {
    const width = Math.round(contentRect.width);
    if (width && width !== chart.drawnWidth) {
      chart.drawnWidth = width;
      const { data, layout } = JSON.parse(chart.nextElementSibling.textContent);
      setTimeout(() => Plotly.newPlot(chart, data, { ...layout, width, template: TEMPLATE }, { displayModeBar: false }));
    }
  }
});

for (const chart of document.querySelectorAll(".chart")) {
  chart.style.height = `${JSON.parse(chart.nextElementSibling.textContent).layout.height}px`;
  sizes.observe(chart);
}

function choose(label) {
  for (const tabs of document.querySelectorAll(".tabs")) {
    const parts = [...tabs.querySelectorAll("[data-label]")];
    if (!parts.some((part) => part.dataset.label === label)) continue;
    for (const part of parts) {
      const isChosen = part.dataset.label === label;
      if (part.matches("button")) part.setAttribute("aria-selected", isChosen);
      else part.hidden = !isChosen;
    }
  }
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("button[data-label], a[data-label]");
  if (!control) return;
  // Panels further up change height too, and the button must stay under the pointer.
  const top = control.getBoundingClientRect().top;
  choose(control.dataset.label);
  scrollBy(0, control.getBoundingClientRect().top - top);
});

const first = document.querySelector("a.finding[data-label]");
if (first) choose(first.dataset.label);
