// npx tsx examples/connect-four.ts SERVER TOKEN
import { Client, play } from 'parlour/client';

const [server, token] = process.argv.slice(2);
await play(new Client({ server, token }), {
  kind: 'connect-four',
  choose({ view }) {
    const topRow = view.board[0] ?? [];
    const open = topRow.flatMap((disc, index) => (disc === null ? [index + 1] : []));
    return { type: 'drop', column: open[Math.floor(open.length / 2)] ?? 1 };
  },
});
