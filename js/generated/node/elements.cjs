module.exports = require('../../../web/index.js');
