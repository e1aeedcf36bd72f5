// Times a class of bots that submit one assignment at once, while two people play beside them.
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import { type DatabaseOptions, openDatabase } from '../src/cli/database.ts';
import { Client } from '../src/client/client.ts';
import { play } from '../src/client/play.ts';
import { levels } from '../src/engine/computer.ts';
import { itemAt, sum } from '../src/engine/lists.ts';
import { pick, seededRandom } from '../src/engine/random.ts';
import { openColumns } from '../src/kinds/connect-four/solver/position.ts';
import type { Assignment, Attempt, Marks, NewAssignment } from '../src/protocol/assignment.ts';
import { insertClass, insertTeacher } from '../src/store/classes.ts';
import { makeId } from '../src/store/ids.ts';
import { insertStudent } from '../src/store/students.ts';
import { findUser, setRole } from '../src/store/users.ts';
import { isActive } from '../src/web/assignments/wording.ts';
import { countOption } from './support/flags.ts';
import { playBeside } from './support/play-beside.ts';
import { conclude, median, percentile } from './support/report.ts';
import { scratchSqlite } from './support/scratch.ts';
import { newPlayers, startParlour } from './support/server.ts';
import { cpuSeconds } from './support/usage.ts';

const TARGET_SECONDS = 300;
const TARGET_MOVE_MS = 100;
/** As the pages do. */
const LOOK_EVERY_MS = 2500;
/** The teacher is `player0`. `player2` and `player3` are the two people. */
const FIRST_STUDENT = 4;

const { bots, gamesPerSeat } = new Command('npx tsx bench/assignments.ts')
  .addOption(countOption('--bots <n>', 'how many submit', 40, { most: 200 }))
  .addOption(countOption('--games-per-seat <n>', 'against each level', 5, { most: 25 }))
  .parse()
  .opts<{ bots: number; gamesPerSeat: number }>();

/** Straight into the database, before the server starts. Returns the class's id. */
async function makeClass(place: DatabaseOptions): Promise<string> {
  const database = await openDatabase(place);
  const class_id = makeId();
  await database.write(async ({ sql }) => {
    const idOf = async (number: number): Promise<string> =>
      (await findUser(sql, `player${number}`))?.id ?? '';
    await setRole(sql, await idOf(0), 'teacher');
    await insertClass(sql, { id: class_id, name: 'Benchmark', archived: false }, Date.now());
    await insertTeacher(sql, class_id, await idOf(0));
    for (let bot = 0; bot < bots; bot++) {
      const ids = { class_id, user_id: await idOf(FIRST_STUDENT + bot) };
      await insertStudent(sql, { ...ids, joined: true, managed: false, list_cells: '[]' });
    }
  });
  await database.close();
  return class_id;
}

/** Submits, and follows the attempt to its end as the student's page would. */
async function sit(student: Client, id: string): Promise<Attempt> {
  // Its bot may not have connected yet.
  await student.turns();
  let attempt = await student.call<Attempt>('POST', ['assignments', id, 'attempts']);
  while (isActive(attempt)) {
    await sleep(LOOK_EVERY_MS);
    attempt = await student.call<Attempt>('GET', ['attempts', attempt.id]);
  }
  return attempt;
}

async function watchGradebook(teacher: Client, id: string, over: AbortSignal): Promise<void> {
  while (!over.aborted) {
    await teacher.call<Marks>('GET', ['assignments', id]);
    await sleep(LOOK_EVERY_MS);
  }
}

const { place, flags } = scratchSqlite();
const tokens = await newPlayers(flags, FIRST_STUDENT + bots);
const classId = await makeClass(place);
const { url: server, pid } = await startParlour(flags);
const teacher = new Client({ server, token: itemAt(tokens, 0) });
const students = tokens.slice(FIRST_STUDENT).map((token) => new Client({ server, token }));

const body: NewAssignment = {
  name: 'Benchmark',
  kind: 'connect-four',
  levels: [...levels],
  gamesPerSeat,
  clock: { seconds: 60 },
  deadline: new Date(Date.now() + 3_600_000).toISOString(),
  attempts: 1,
};
const { id, games } = await teacher.call<Assignment>('POST', ['classes', classId, 'assignments'], {
  body,
});

const over = new AbortController();
setMaxListeners(bots, over.signal);
const { signal } = over;
const playing = students.map((student, seed) => {
  const random = seededRandom(seed);
  return play(student, {
    kind: 'connect-four',
    choose: ({ view }) => ({ type: 'drop', column: pick(openColumns(view), random) }),
    signal,
  });
});
const stopPair = await playBeside(server, tokens.slice(2, FIRST_STUDENT));
const watching = watchGradebook(teacher, id, signal);

const [start, cpuAtStart] = [performance.now(), cpuSeconds([pid])];
const attempts = await Promise.all(students.map((student) => sit(student, id)));
const seconds = (performance.now() - start) / 1000;
const cpu = cpuSeconds([pid]) - cpuAtStart;
over.abort();
const times = await stopPair();
await Promise.all([...playing, watching]);

const played = attempts.flatMap((each) => each.games).filter(({ reason }) => reason === 'play');
const turns = sum(played.map((game) => game.turns));
console.log(
  `${bots} bots played ${played.length} games, of ${turns} turns, in ${seconds.toFixed(1)} s`,
);
console.log(
  `The people made ${times.length} moves, with a median of ${median(times).toFixed(1)} ms`,
);
console.log(`The server used ${cpu.toFixed(1)} s of CPU`);
conclude([
  { name: 'Games played to their end', value: played.length, atLeast: bots * games },
  { name: 'Seconds', value: seconds, atMost: TARGET_SECONDS },
  { name: "A person's move, p99 in ms", value: percentile(times, 99), atMost: TARGET_MOVE_MS },
]);
