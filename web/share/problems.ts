/** The most that a link or an HTML file may unpack to, and so the most that is shared. */
export const MAX_VIEW_BYTES = 200_000_000;

export type ViewProblem =
  | { code: 'view-cut' | 'view-damaged' | 'view-newer' | 'view-too-large' | 'view-wrapped' | 'view-absent' }
  | { code: 'view-invalid'; path: string };

/** Ends the reading of a view, for a reason that its user is told. */
export class ViewRefusal extends Error {
  readonly problem: ViewProblem;

  constructor(problem: ViewProblem) {
    super(problem.code);
    this.problem = problem;
  }
}

export const invalidAt = (path: string): ViewRefusal => new ViewRefusal({ code: 'view-invalid', path });
