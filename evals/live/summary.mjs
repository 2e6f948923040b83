/** The name of each case's unscored grader, which looks for a view in the run's trace. */
const VIEW_GRADER = 'view shown';

const HEADINGS = ['Task', 'Arm', 'Passed', 'Cost', 'Turns', 'Views', 'Errors'];
const ARMS = ['with', 'without'];

const mean = (runs, key) => runs.reduce((sum, run) => sum + run[key], 0) / runs.length;
const sawView = ({ graders }) => graders.some(({ name, passed }) => name === VIEW_GRADER && passed);

function row(task, arm, runs) {
  const share = (test) => `${runs.filter(test).length}/${runs.length}`;
  return [
    task,
    arm,
    share(({ passed }) => passed),
    `$${mean(runs, 'costUsd').toFixed(3)}`,
    mean(runs, 'turns').toFixed(1),
    arm === 'with' ? share(sawView) : '-',
    share(({ error }) => error),
  ];
}

/** A table of pass rate, mean cost and mean turns for each arm, from the result of `claude plugin eval`. */
export function summarise({ cases, partial }) {
  // A suite that stopped early can leave a task with more runs in one arm, which would tilt the totals.
  const paired = cases.filter(({ arms }) => arms.with?.length > 0 && arms.with.length === arms.without?.length);
  if (paired.length === 0) return 'No task ran in both arms, so there is nothing to compare.';
  const totals = Object.fromEntries(ARMS.map((arm) => [arm, paired.flatMap(({ arms }) => arms[arm])]));
  const rows = [...paired, { name: 'all', arms: totals }].flatMap(({ name, arms }) =>
    ARMS.map((arm) => row(name, arm, arms[arm])),
  );
  const table = [HEADINGS, ...rows];
  const widths = HEADINGS.map((_, column) => Math.max(...table.map((cells) => cells[column].length)));
  const lines = table.map((cells) =>
    cells
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
  if (partial) lines.push('', 'The suite stopped early. Tasks without equal runs in both arms are left out.');
  if (ARMS.some((arm) => totals[arm].some(({ error }) => error)))
    lines.push(
      '',
      'Some runs ended in an error, and their cost and turns are in the means. The report gives each cause.',
    );
  return lines.join('\n');
}
