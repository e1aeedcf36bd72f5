// npx tsx examples/connect-four.ts SERVER TOKEN
import { Client, play } from 'parlour/client';

const [server, token] = process.argv.slice(2);
await play(new Client({ server, token }), {
  kind: 'connect-four',
  choose({ view }) {
    const hasRoom = (column: number): boolean => view.board[0]?.[column - 1] === null;
    return { type: 'drop', column: [4, 3, 5, 2, 6, 1].find(hasRoom) ?? 7 };
  },
});
