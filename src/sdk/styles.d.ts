/** A board imports its stylesheets, which Parlour bundles with it. */
declare module '*.css';
