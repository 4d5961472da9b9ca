/** Figures carry their colours with them, as a saved one has no style sheet. base.css has the same. */
export const COLOURS = {
  ink: '#1d2530',
  quiet: '#7b8591',
  line: '#d5d9de',
  known: '#17456b',
  predicted: '#d98200',
};
