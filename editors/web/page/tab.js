/** What outlasts a reload, and ends with the tab. Where storage is forbidden or full, nothing does. */

/**
 * @param {string} name
 * @param {string} value
 */
export function keep(name, value) {
  try {
    sessionStorage.setItem(`equa.${name}`, value);
  } catch {
    // The page asks before it is left with a draft that was not copied.
  }
}

/** @param {string} name */
export function kept(name) {
  try {
    return sessionStorage.getItem(`equa.${name}`);
  } catch {
    return null;
  }
}
