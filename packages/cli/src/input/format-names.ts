export const FORMATS = ["openai-chat", "anthropic", "responses", "gemini", "ai-sdk", "openai-agents"] as const;

export type TranscriptFormat = (typeof FORMATS)[number];
