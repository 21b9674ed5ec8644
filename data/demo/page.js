// Added to the end of simcord's app.js for the demo, so `ui`, `state` and `selections` are that module's.

document.title = "ethnos-bot demo";

// Bring a new message into view, however far up the button that caused it was. An edit to the newest
// message is followed too, unless the reader has scrolled away from it.
let newest = { id: 0n, viewer: null, shown: "" };
function showNewest() {
  const id = BigInt(state.snapshot.timeline.at(-1) ?? 0);
  const shown = JSON.stringify(state.snapshot.messages[id]);
  const top = ui.messageList.lastElementChild?.getBoundingClientRect().top;
  const edited = id === newest.id && shown !== newest.shown && top < ui.timeline.getBoundingClientRect().bottom;
  if (id > newest.id || state.viewerId !== newest.viewer || edited) {
    ui.timeline.scrollTop = ui.timeline.scrollHeight;
    // The browser reports a scroll a frame later. Until simcord hears of it, a resize scrolls back.
    ui.timeline.dispatchEvent(new Event("scroll"));
  }
  newest = { id, viewer: state.viewerId, shown };
}

// simcord keeps a menu's choice after the bot has answered, and then ignores the same choice made again.
let answered = null;
function clearMenus() {
  if (state.lastActionKind !== "select" || state.modalHandle || state.lastAction?.requestId === answered) return;
  answered = state.lastAction?.requestId;
  selections.reset();
  selections.observe(state.snapshot, null);
  localRender();
}

// Each time that the page has been drawn, with its pictures.
new MutationObserver(() => {
  if (!state.ready || !state.snapshot) return;
  showNewest();
  clearMenus();
}).observe(ui.app, { attributeFilter: ["aria-busy"] });
