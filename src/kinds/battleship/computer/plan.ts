import { type Chart, type Heat, heatAt, makeHeat, spread, type Target } from './chart.ts';

// Tuned by playing games. The mean number of shots is flat around these values.
const rounds = 4;
const sparedAtFirst = 0.6;
const steepness = 2.8;
const planWeight = 0.33;
const woundedWeight = 1.4;

/** Short ships take longest to find, so finding one saves the most shots. */
function worth({ length }: Target): number {
  return 2 / length;
}

/** What a shot at each cell is worth: its chance of a hit now, and its place in the search to come. */
export function shotValues(chart: Chart): Heat {
  const values = makeHeat(chart.size);
  const hidden = chart.targets.filter(({ wounds }) => wounds.length === 0);
  for (const target of hidden) spread(values, target, worth(target));

  if (hidden.length > 0) {
    const need = planSearch(chart, hidden, values);
    const scale = planWeight * weightedMean(values, values);
    for (const cell of chart.open) values[cell] = heatAt(values, cell) + scale * heatAt(need, cell);
  }
  for (const target of chart.targets) {
    if (target.wounds.length > 0) spread(values, target, woundedWeight);
  }
  return values;
}

/**
 * Plans the rest of the search, and says how much it needs each cell; 1 is average. The plan is each
 * cell's chance of being spared. A cell is needed for the berths through it that the plan's other
 * shots would miss, and each round moves the plan's shots halfway towards the cells most needed.
 */
function planSearch({ size, open }: Chart, hidden: readonly Target[], heat: Heat): Heat {
  const spared = makeHeat(size, sparedAtFirst);
  const need = makeHeat(size);
  for (let round = 0; ; round++) {
    need.fill(0);
    for (const target of hidden) spread(need, target, worth(target), spared);
    for (const cell of open) need[cell] = heatAt(need, cell) / heatAt(spared, cell);
    const mean = weightedMean(need, heat);
    for (const cell of open) {
      need[cell] = heatAt(need, cell) / mean;
      spared[cell] = (heatAt(spared, cell) + chanceOfSparing(heatAt(need, cell))) / 2;
    }
    if (round === rounds) return need;
  }
}

/** An S-curve that falls from 1 to 0, through a half where the need is average. */
function chanceOfSparing(need: number): number {
  const excess = steepness * (need - 1);
  return (1 - excess / Math.sqrt(1 + excess * excess)) / 2;
}

function weightedMean(values: Heat, weights: Heat): number {
  let total = 0;
  let weight = 0;
  for (let cell = 0; cell < values.length; cell++) {
    total += heatAt(values, cell) * heatAt(weights, cell);
    weight += heatAt(weights, cell);
  }
  return total / weight;
}
