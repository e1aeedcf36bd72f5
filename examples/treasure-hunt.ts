// npx tsx examples/treasure-hunt.ts SERVER TOKEN
import { Client, play } from 'parlour/client';

const [server, token] = process.argv.slice(2);
const client = new Client({ server, token });
const { id } = await client.createGame({ kind: 'treasure-hunt' });
console.log(`Hunting at ${client.server}/games/${id}`);

await play(client, {
  kind: 'treasure-hunt',
  choose({ view }) {
    const room = view.exits[Math.floor(Math.random() * view.exits.length)] ?? 0;
    return { type: view.senses.includes('guard') ? 'shoot' : 'move', room };
  },
});
