// boardgame.io as it comes, with its in-memory store, on a free loopback port.
const { Server } = require("boardgame.io/server");
const { night } = require("./game.js");

const host = "127.0.0.1";

// `port` goes to Node's `listen` as it is, which is the only way to name an address.
Server({ games: [{ ...night, deltaState: process.argv.includes("--deltas") }], origins: [] })
  .run({ port: { host, port: 0 } })
  .then(({ appServer }) => console.log(`http://${host}:${appServer.address().port}`));
