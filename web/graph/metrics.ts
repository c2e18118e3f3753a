/** The graph's measures in pixels at zoom 1. Cards are sized from these, so the layout never has to measure. */
export const COLUMN_WIDTH = { least: 280, usual: 560, most: 680 };
/** In a narrower column, the calls of one turn stand one below the other. */
export const TWO_CARDS_WIDTH = 440;
export const CARD_GAP = 12;
export const CALL_HEIGHT = 82;
export const TEXT_HEIGHT = 34;
export const MARGIN = 28;
/** Lets the last card scroll clear of the graph's buttons. */
export const BOTTOM_MARGIN = 64;

export const ROW_GAP = 12;
/** One label above a card. */
export const TRACK_HEIGHT = 26;
export const LABEL_HEIGHT = 22;
/** Room for the arrow between the lowest label and its card. */
export const ARROW_HEIGHT = 12;
/** Room for the name of a sub-agent, or for the count of folded steps. */
export const HEADING_HEIGHT = 28;
export const BAND_PADDING = 9;

export const FIRST_INLET = 24;
export const INLET_STEP = 18;
export const FIRST_LANE = 22;
export const LANE_STEP = 10;
/** Lanes move closer together rather than outgrow this. */
export const LANES_WIDTH = 54;
export const MAX_LANES = 12;
