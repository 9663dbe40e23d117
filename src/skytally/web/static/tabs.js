// The tabs beside the chat. The one on show is remembered through a reload.

const tabs = [...document.querySelectorAll("[role=tab]")];

export function showTab(name) {
  sessionStorage.tab = name;
  for (const tab of tabs) {
    const shown = tab.dataset.tab === name;
    Object.assign(tab, { ariaSelected: shown, tabIndex: shown ? 0 : -1 });
    document.getElementById(tab.getAttribute("aria-controls")).hidden = !shown;
  }
}

tabs.forEach((tab) => {
  tab.onclick = () => showTab(tab.dataset.tab);
  tab.onkeydown = ({ key }) => {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
    const offered = tabs.filter(({ hidden }) => !hidden);
    const next = step && offered.at((offered.indexOf(tab) + step) % offered.length);
    if (next) next.focus(), next.click();
  };
});
