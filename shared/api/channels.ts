// Apart from the contract, so that the preload script needs nothing else.
export const ASK = 'holdout:ask';
export const NOTICE = 'holdout:notice';
export const BROADCAST = 'holdout:broadcast';
