// Node can require an ES module, but TypeScript's older settings want to find a CommonJS file.
module.exports = require('../../web/index.js');
