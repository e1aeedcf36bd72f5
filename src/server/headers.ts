import type { App } from './http.ts';

const policy = [
  "default-src 'self'",
  "img-src 'self' data:",
  "style-src-attr 'unsafe-inline'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
];

/** None that insists on HTTPS, since Parlour must also work on a LAN without it. */
const headers = {
  'content-security-policy': policy.join('; '),
  'cross-origin-resource-policy': 'same-origin',
  // Under a stricter policy a browser hides the origin of our own forms.
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

/** Constants, where helmet's plugin would build them afresh for each request. */
export function addSafetyHeaders(app: App): void {
  app.addHook('onRequest', (_request, reply, done) => {
    reply.headers(headers);
    done();
  });
}
