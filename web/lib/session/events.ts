/**
 * Tells Apollo of the session, without bringing Apollo into every page. "member-left" is a logout,
 * an expiry or another member's sign-in. "changed" is a sign-in or an account's change, in any tab.
 */
export const sessionEvents = new EventTarget();
