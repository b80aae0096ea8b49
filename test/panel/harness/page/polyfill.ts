// Takes the place of webextension-polyfill. browser.ts gives each window its API before any program runs there.
export default window.extensionApi;
