// Checked by `tsc`: what each `fit` returns goes into the vendor's call with no cast.
import type Anthropic from "@anthropic-ai/sdk";
import type { Content, GoogleGenAI } from "@google/genai";
import * as anthropic from "@litectx/adapters/anthropic";
import * as gemini from "@litectx/adapters/gemini";
import * as chat from "@litectx/adapters/openai-chat";
import * as responses from "@litectx/adapters/responses";
import { assemble, trim } from "litectx";
import type OpenAI from "openai";
import { expectTypeOf } from "vitest";

const model = "some-model";
const budget = 32_000;

export async function chatCompletions(openai: OpenAI, history: readonly OpenAI.ChatCompletionMessageParam[]) {
  const { messages } = await chat.fit(history, { budget, pin: ({ role }) => role === "developer" });
  expectTypeOf(messages).toEqualTypeOf<OpenAI.ChatCompletionMessageParam[]>();
  const { usage } = await openai.chat.completions.create({ model, messages });

  const next = await chat.fit([...history, { role: "user", content: "Go on." }], { budget, usage });
  await openai.chat.completions.create({ model, messages: next.messages });
  await openai.chat.completions.create({ model, messages: chat.fromUnits(chat.toUnits(history)) });
  // @ts-expect-error A budget is a number.
  await chat.fit(history, { budget: "32k" });
}

export async function anthropicMessages(client: Anthropic, history: Anthropic.MessageParam[], tools: Anthropic.Tool[]) {
  const request = { model, max_tokens: 1024 };
  const { messages } = await anthropic.fit(history, { budget, model, tools, system: "Be brief.", cache: "1h" });
  expectTypeOf(messages).toEqualTypeOf<Anthropic.MessageParam[]>();
  const { usage } = await client.messages.create({ ...request, messages });

  const inline = await anthropic.fit([{ role: "user", content: [{ type: "text", text: "Hi." }] }], { budget, usage });
  await client.messages.create({ ...request, messages: inline.messages });
  await client.messages.create({ ...request, messages: await anthropic.unitAssembler(assemble, { budget })(history) });
  const trimmer = anthropic.unitTrimmer({ trim, onHarvest() {} });
  await client.messages.create({ ...request, messages: await trimmer(history) });
  // @ts-expect-error There is no such lifetime.
  await anthropic.fit(history, { budget, cache: "1d" });
}

export async function anthropicBeta(client: Anthropic, history: Anthropic.Beta.BetaMessageParam[]) {
  const { messages } = await anthropic.fit(history, { budget, model });
  await client.beta.messages.create({ model, max_tokens: 1024, messages });
}

export async function responsesInput(openai: OpenAI, history: OpenAI.Responses.ResponseInput) {
  const { messages } = await responses.fit(history, { budget });
  expectTypeOf(messages).toEqualTypeOf<OpenAI.Responses.ResponseInputItem[]>();
  const { usage } = await openai.responses.create({ model, input: messages });

  const next = await responses.fit([...history, { type: "function_call_output", call_id: "c1", output: "Done." }], {
    budget,
    usage,
  });
  await openai.responses.create({ model, input: next.messages });
  // @ts-expect-error Items are not chat messages.
  await openai.chat.completions.create({ model, messages });
}

export async function geminiContents(ai: GoogleGenAI, history: Content[]) {
  const { messages } = await gemini.fit(history, { budget });
  expectTypeOf(messages).toEqualTypeOf<Content[]>();
  const { usageMetadata } = await ai.models.generateContent({ model, contents: messages });
  await gemini.fit(history, { budget, usage: usageMetadata });
}
