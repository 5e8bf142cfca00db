/** With a method's id, the key of a timed brew. The shell looks for these without the timer's code. */
export const BREW_KEY = "beanbelt.brew.";
