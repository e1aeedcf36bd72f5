// Piscina loads its file with `require`, and Node 20 aborts the whole process if a thread is stopped
// while it requires an ES module. A thread that imports one can be stopped at any moment.
const worker = import('./worker.ts');

type Worker = Awaited<typeof worker>;

const tasks: Pick<Worker, 'chooseAction' | 'reviewTurns'> = {
  chooseAction: async (task) => (await worker).chooseAction(task),
  reviewTurns: async (task) => (await worker).reviewTurns(task),
};

export = tasks;
