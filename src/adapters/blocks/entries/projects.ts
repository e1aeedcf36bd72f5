import { h, render } from 'preact';
import { findIsland } from '../../../web/island.tsx';
import { recoverDrafts } from '../saving/recover.ts';
import { Recovered } from '../saving/recovered.tsx';

const [island, { account }] = findIsland<{ account: string }>();
const recoveries = await recoverDrafts(account);
if (recoveries.length > 0) {
  // The list was drawn before they were saved.
  const fresh = await (await fetch(location.href)).text();
  const list = new DOMParser().parseFromString(fresh, 'text/html').getElementById('project-list');
  if (list) document.getElementById('project-list')?.replaceWith(list);
  render(h(Recovered, { recoveries }), island);
}
