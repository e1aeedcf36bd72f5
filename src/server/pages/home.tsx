import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { sendPage } from './render.tsx';

export function homePages(app: App, { time }: Parlour): void {
  app.get('/', { config: { anonymous: true } }, (_request, reply) => {
    const content = (
      <form class="card narrow stack" method="post" action="/start_game">
        <h1>Treasure Hunt</h1>
        <p>{`Welcome to Treasure Hunt, it's ${new Date(time.now()).toString()} at the server!`}</p>
        <button class="primary">Start Game</button>
      </form>
    );
    return sendPage(reply, { title: 'Home', content });
  });
}
