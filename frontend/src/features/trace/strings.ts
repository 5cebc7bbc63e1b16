import { strings } from "@/kit/strings";

export const t = strings({
  title: { en: "Trace", ur: "ٹریس" },
  back: { en: "Back to the chat", ur: "گفتگو پر واپس" },
  empty: {
    en: "Nothing is recorded. The run called no tool or model, or its trace has expired.",
    ur: "کچھ ریکارڈ نہیں۔ کوئی ٹول یا ماڈل استعمال نہیں ہوا، یا ٹریس کی مدت ختم ہو چکی ہے۔",
  },
  time: { en: "Time", ur: "وقت" },
  modelCalls: { en: "Model calls", ur: "ماڈل کالز" },
  toolCalls: { en: "Tool calls", ur: "ٹول کالز" },
  tokensIn: { en: "Tokens in", ur: "اِن پٹ ٹوکن" },
  tokensOut: { en: "Tokens out", ur: "آؤٹ پٹ ٹوکن" },
  first_look: { en: "First look", ur: "پہلی نظر" },
  model: { en: "Model", ur: "ماڈل" },
  tool: { en: "Tool", ur: "ٹول" },
  failed: { en: "failed", ur: "ناکام" },
  prompt: { en: "Prompt", ur: "پرامپٹ" },
  input: { en: "Input", ur: "اِن پٹ" },
  thought: { en: "Thought", ur: "سوچ" },
  result: { en: "Result", ur: "نتیجہ" },
  tokens: {
    en: (read: string, written: string) => `${read} tokens in, ${written} out`,
    ur: (read: string, written: string) => `${read} ٹوکن اِن پٹ، ${written} آؤٹ پٹ`,
  },
});
