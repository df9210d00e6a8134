const who = process.argv[2] ?? 'there';
console.log(`Hello, ${who}!`);
