// Loaded on demand. A bundler would keep all of the library if that were imported on demand itself.
export { Gunzip } from 'fflate';
