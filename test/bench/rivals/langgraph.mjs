// An agent with one tool in memory, whose every step is written to Postgres before the next begins.
import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';

const installed = createRequire(`${process.env.BENCH_RIVALS}/`);
const { tool } = installed('@langchain/core/tools');
const { PostgresSaver } = installed('@langchain/langgraph-checkpoint-postgres');
const { createReactAgent } = installed('@langchain/langgraph/prebuilt');
const { ChatOpenAI, ChatOpenAICompletions } = installed('@langchain/openai');

const checkpointer = PostgresSaver.fromConnString(process.env.DATABASE_URL);
await checkpointer.setup();
const configuration = { baseURL: process.env.MODEL_URL };
const llm = new ChatOpenAI({ model: 'scripted', apiKey: 'unused', streaming: true, configuration });
// It would download a tokenizer, only to estimate what the stream has already reported.
ChatOpenAICompletions.prototype.getNumTokens = async () => 0;
const board = tool(() => 'Done.', { name: 'board', description: 'The board', schema: { type: 'object' } });
await createReactAgent({ llm, tools: [board], checkpointer }).invoke(
  { messages: [{ role: 'user', content: 'Go.' }] },
  { configurable: { thread_id: randomUUID() }, durability: 'sync', recursionLimit: 10_000 },
);
await checkpointer.end();
