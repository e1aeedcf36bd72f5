export interface FormPostTables {
  /** `answer` is encrypted with a key that only the sender has, and `null` while the post runs. */
  form_posts: { id: string; answer: string | null; at: number };
}
