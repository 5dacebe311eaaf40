window.start = (element, innerHTML) => {
  Object.assign(element, { contentEditable: true, innerHTML });
  return { field: element, saved: () => element.innerHTML };
};
