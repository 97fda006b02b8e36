exports.word = 'quiet';
