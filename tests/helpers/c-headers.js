// The enums, structs and constants of the C headers that JavaScript calls.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const source = ['f1.h', 'scan/scan.h']
  .map((file) => readFileSync(new URL(`../../src/${file}`, import.meta.url), 'utf8'))
  .join('\n')
  .replace(/\/\*.*?\*\//gs, '');

function bodyOf(kind, name) {
  const match = new RegExp(`typedef ${kind} \\{([^}]*)\\} ${name};`).exec(source);
  assert.ok(match, `The headers have no ${kind} ${name}.`);
  return match[1];
}

const itemsOf = (list) => list.split(',').map((item) => item.trim());

/** The names of an enum's values, from 0 up. */
export const enumOf = (name) => itemsOf(bodyOf('enum', name));

/** The value of a `#define`, or of a member of an enum with no name. */
export function constantOf(name) {
  const members = itemsOf(
    new RegExp(`enum \\{([^}]*\\b${name}\\b[^}]*)\\};`).exec(source)?.[1] ?? '',
  );
  if (members.includes(name)) return members.indexOf(name);
  const [, text] = new RegExp(`\\b${name} =? ?([^,}\\n]+)`).exec(source);
  const [, less = 0] = /- (\d+)/.exec(text) ?? [];
  return text.includes('UINT32_MAX') ? 2 ** 32 - 1 - less : Number(text);
}

/** In 32-bit WebAssembly, an enum, a size and a pointer all take four bytes. */
function sizeOf(type) {
  if (type === 'double') return 8;
  return type === 'f1_entity' ? structOf(type).size : 4;
}

/** A struct's size in bytes, and its fields with their types and offsets. */
export function structOf(name) {
  const fields = [];
  let size = 0;
  for (const [, type, list] of bodyOf('struct', name).matchAll(/(?:const )?(\w+) ([^;]+);/g)) {
    for (const item of itemsOf(list)) {
      const [, star, field, count = 1] = /(\*?)(\w+)(?:\[(\d+)\])?/.exec(item);
      if (type === 'double' && !star) size = Math.ceil(size / 8) * 8;
      for (let i = 0; i < count; i++) {
        fields.push({ name: field, type: type + star, offset: size });
        size += sizeOf(type + star);
      }
    }
  }
  const hasDoubles = fields.some(({ type }) => type === 'double');
  return { fields, size: hasDoubles ? Math.ceil(size / 8) * 8 : size };
}
