// The cookies that scripts and the server share.

/** @type {(name: string, value: string) => void} */
export function setCookie(name, value) {
  document.cookie = `${name}=${value}; path=/; max-age=31536000; samesite=lax`;
}

/** @param {string} name */
export function removeCookie(name) {
  document.cookie = `${name}=; path=/; max-age=0`;
}

/** @param {string} name */
export const cookie = (name) =>
  document.cookie
    .split("; ")
    .find((pair) => pair.startsWith(`${name}=`))
    ?.slice(name.length + 1) ?? "";
