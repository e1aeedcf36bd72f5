// Apart from the schemas, so that the client can cut a report to size without loading them.
export const MOST_MESSAGE_LENGTH = 500;
export const MOST_OUTPUT_LENGTH = 4000;
