console.log('plain body');
export const word = 'plain';
