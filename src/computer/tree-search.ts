// Monte Carlo tree search (UCT), which also proves wins and losses. It knows a game only by its rules.

import type { Level } from '../engine/computer.ts';
import { itemAt } from '../engine/lists.ts';
import { pick, type Random, shuffled } from '../engine/random.ts';
import type { Seat, Tagged } from '../engine/rules.ts';
import {
  DRAWN,
  LOST,
  type Rewards,
  rewardsOf,
  Simulator,
  type Simulated,
  WON,
} from './simulator.ts';

/** The most playouts for a move. */
const PLAYOUTS: Record<Level, number> = { easy: 12, medium: 100, hard: 1000, best: 12_000 };
/** It leaves time to send the move within a second. */
const BUDGET_MS = 800;
const EXPLORATION = 0.7;
/** How often, in per cent, another seat is expected to look only one move ahead. */
const CARELESSNESS = 50;

/** A position in the tree. */
interface Node {
  state: unknown;
  /** Who acts. Seats that are awaited together are taken to act one after another. */
  seat: Seat;
  /** `null` until the search first goes through it. */
  branches: Branch[] | null;
  visits: number;
  /** How the game ends with best play, once that is certain. */
  proved: Rewards | null;
  /** Whether the game is over, or the seat can win at once. */
  isObvious: boolean;
}

/** An action from a node, with what it has earned for that node's seat. */
interface Branch {
  action: Tagged;
  visits: number;
  earned: number;
  /** Where it leads, if that takes no luck. */
  child: Node | null;
  /** Otherwise, where it has led so far, by its events. */
  luckyChildren: Map<string, Node> | null;
}

export interface SearchTask {
  kind: Simulated;
  state: unknown;
  seats: number;
  seat: Seat;
  level: Level;
}

export function searchAction(task: SearchTask, random: Random, budgetMs = BUDGET_MS): Tagged {
  const { kind, state, seats, seat, level } = task;
  const deadline = performance.now() + budgetMs;
  const search = new TreeSearch(new Simulator(kind, seats, random, deadline), seat, random);
  const root: Node = { state, seat, branches: null, visits: 0, proved: null, isObvious: false };
  const branches = search.branchesOf(root);
  if (branches.length === 0) throw new Error(`Seat ${seat} is awaited, but has no legal action`);

  for (let left = PLAYOUTS[level]; left > 0; left--) {
    if (search.isDecided(root) || isSettled(root, branches, left) || performance.now() >= deadline)
      break;
    root.visits++;
    search.visit(root);
  }
  return bestOf(root, branches).action;
}

class TreeSearch {
  constructor(
    private readonly simulator: Simulator,
    private readonly seat: Seat,
    private readonly random: Random,
  ) {}

  /** A proved draw or loss is still searched, for the line in which the others may go wrong. */
  isDecided({ proved, isObvious }: Node): Rewards | null {
    return isObvious || proved?.[this.seat] === WON ? proved : null;
  }

  /** Goes down the tree to a new position, plays the game out from there, and notes how it ended. */
  visit(node: Node): Rewards {
    const branches = node.isObvious ? [] : this.branchesOf(node);
    const decided = this.isDecided(node);
    if (decided || branches.length === 0) return decided ?? this.simulator.unfinished;

    // In a lost position, the only hope is that the others are careless.
    const isLost = node.proved?.[this.seat] === LOST;
    const isCareless = node.seat !== this.seat && (isLost || this.random(100) < CARELESSNESS);
    const branch = isCareless
      ? anyButBlunder(node, branches, this.random)
      : mostPromising(node, branches);
    const child = branch.child ?? this.follow(node, branch);
    const isNew = child.visits++ === 0 && !child.proved;
    const rewards = isNew ? this.simulator.playOut(child.state) : this.visit(child);
    branch.visits++;
    branch.earned += itemAt(rewards, node.seat);
    if (child.proved) node.proved ??= proofOf(node, branches);
    return rewards;
  }

  /** Every action is tried at once, so that a win in one move is never overlooked. */
  branchesOf(node: Node): Branch[] {
    if (node.branches) return node.branches;
    const actions = shuffled(this.simulator.actionsOf(node.state, node.seat), this.random);
    node.branches = actions.map((action) => ({
      action,
      visits: 0,
      earned: 0,
      child: null,
      luckyChildren: null,
    }));
    for (const branch of node.branches) {
      if (this.simulator.isOutOfTime()) break;
      const { proved } = this.follow(node, branch);
      if (proved) node.proved = proofOf(node, node.branches);
      node.isObvious = node.proved !== null;
      if (node.isObvious) break;
    }
    return node.branches;
  }

  private follow(node: Node, branch: Branch): Node {
    const { state, events, tookLuck } = this.simulator.step(node.state, node.seat, branch.action);
    if (!tookLuck) return (branch.child = this.nodeAfter(node.seat, state));
    const key = JSON.stringify(events);
    branch.luckyChildren ??= new Map();
    const child = branch.luckyChildren.get(key) ?? this.nodeAfter(node.seat, state);
    branch.luckyChildren.set(key, child);
    return child;
  }

  private nodeAfter(mover: Seat, state: unknown): Node {
    const status = this.simulator.statusOf(state);
    const awaiting = 'awaiting' in status ? status.awaiting : [];
    const seat = awaiting.find((each) => each > mover) ?? awaiting[0] ?? mover;
    const proved = 'outcomes' in status ? rewardsOf(status.outcomes) : null;
    return { state, seat, branches: null, visits: 0, proved, isObvious: proved !== null };
  }
}

/** What the branch is certain to earn for the node's seat, if that is known. */
function provedReward({ seat }: Node, { child }: Branch): number | undefined {
  return child?.proved?.[seat];
}

/** UCB1, among the branches that are not proved worse than another. */
function mostPromising(node: Node, branches: Branch[]): Branch {
  const doubt = EXPLORATION * Math.sqrt(Math.log(node.visits + 1));
  let best = itemAt(branches, 0);
  let bestScore = -1;
  for (const branch of branches) {
    const proved = provedReward(node, branch);
    if (proved === WON) return branch;
    if (proved === LOST && !node.proved) continue;
    if (node.proved && proved !== node.proved[node.seat]) continue;
    if (branch.visits === 0) return branch;
    const score = branch.earned / branch.visits + doubt / Math.sqrt(branch.visits);
    if (score > bestScore) {
      best = branch;
      bestScore = score;
    }
  }
  return best;
}

/** Any branch that does not let another seat win at once. */
function anyButBlunder(node: Node, branches: Branch[], random: Random): Branch {
  const safe = branches.filter(
    (each) => !each.child?.isObvious || provedReward(node, each) !== LOST,
  );
  return pick(safe.length > 0 ? safe : branches, random);
}

/** A node is proved by one branch that wins, or else once every branch is proved. */
function proofOf({ seat }: Node, branches: Branch[]): Rewards | null {
  let best: Rewards | null = null;
  let isOpen = false;
  for (const { child } of branches) {
    if (!child?.proved) isOpen = true;
    else if (!best || itemAt(child.proved, seat) > itemAt(best, seat)) best = child.proved;
  }
  return isOpen && best?.[seat] !== WON ? null : best;
}

/** Whether only one action is not known to lose, or the playouts that are left cannot matter. */
function isSettled(root: Node, branches: Branch[], playoutsLeft: number): boolean {
  let [open, first, second] = [0, 0, 0];
  for (const branch of branches) {
    if (provedReward(root, branch) === LOST && root.proved?.[root.seat] !== LOST) continue;
    open++;
    second = Math.max(second, Math.min(first, branch.visits));
    first = Math.max(first, branch.visits);
  }
  return open === 1 || first - second > playoutsLeft / 2;
}

/** A proved win, or else the most visited. A proved loss is the last resort. */
function bestOf(root: Node, branches: Branch[]): Branch {
  const rank = (branch: Branch): number => provedReward(root, branch) ?? DRAWN;
  return branches.reduce((best, branch) =>
    (rank(branch) - rank(best) || branch.visits - best.visits || branch.earned - best.earned) > 0
      ? branch
      : best,
  );
}
