import { makeParser } from '../../protocol/parse.ts';
import { malformed } from '../../protocol/problem.ts';
import { Slot } from '../../server/fair-requests.ts';
import type { Line } from '../../server/live/line.ts';
import type { Parlour } from '../../server/parlour.ts';
import type { Mailbox } from './mailbox.ts';
import { ListenerFrame, type MessagesFrame } from './protocol.ts';

const A_DAY_IN_SECONDS = 24 * 60 * 60;

const parseFrame = makeParser(ListenerFrame, 'A frame');

/** Once the socket has said `listen`, sends it what one long poll after another would answer. */
export function serveMessages(line: Line, id: string, mailbox: Mailbox, parlour: Parlour): void {
  let isListening = false;
  line.onFrame((input) => {
    const frame = parseFrame(input);
    if (frame.type === 'ping') {
      line.send({ type: 'pong' });
      return;
    }
    if (isListening) throw malformed('This socket is listening already');
    isListening = true;
    sendMessages(line, id, frame.after, mailbox, parlour).catch((error: unknown) =>
      line.giveUp(error),
    );
  });
}

async function sendMessages(
  line: Line,
  id: string,
  after: string | undefined,
  mailbox: Mailbox,
  { mainThread }: Parlour,
): Promise<void> {
  const slot = new Slot(mainThread, line.user.id);
  for (let seconds = 0; line.isOpen; seconds = A_DAY_IN_SECONDS) {
    await slot.enter();
    const answer = await mailbox
      .poll(id, line.user, after ?? '', { seconds, outlet: line.connection, slot })
      .finally(() => slot.leave());
    // Nothing has happened all day, or the server is stopping.
    if (seconds > 0 && answer.messages.length === 0) return line.close();
    const frame: MessagesFrame = { type: 'messages', ...answer };
    await new Promise<void>((sent) => line.write(JSON.stringify(frame), sent));
    after = answer.cursor;
  }
}
