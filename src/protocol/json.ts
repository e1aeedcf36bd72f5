/**
 * Parses JSON that Parlour itself wrote from a `T`: an answer from its server, or a page's own
 * data. This is the one place where a type is taken on trust; all other input is checked.
 */
export const parseOwnJson: <T>(text: string) => NoInfer<T> & T = JSON.parse;
