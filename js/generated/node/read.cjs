module.exports = require('./read.js');
