import { strings } from "@/kit/strings";

export const t = strings({
  tagline: {
    en: "A financial copilot whose figures can be trusted.",
    ur: "ایک مالیاتی معاون جس کے اعداد پر بھروسا کیا جا سکتا ہے۔",
  },
  signIn: { en: "Sign in", ur: "سائن ان کریں" },
  signInOrUp: { en: "Sign in or sign up", ur: "سائن ان کریں یا اکاؤنٹ بنائیں" },
  byInvitation: { en: "This site is by invitation.", ur: "یہ سائٹ صرف دعوت پر دستیاب ہے۔" },
  signOut: { en: "Sign out", ur: "سائن آؤٹ کریں" },
  operatorSignIn: { en: "Operator sign-in", ur: "منتظم کا سائن ان" },
  local: {
    en: "FinSense is running on this computer, with no sign-in and no quotas.",
    ur: "FinSense اسی کمپیوٹر پر چل رہا ہے، سائن ان اور کوٹے کے بغیر۔",
  },
  visitor: {
    en: "This is an open demo. Your chats belong to this browser, and are lost if you clear its data.",
    ur: "یہ ایک کھلا ڈیمو ہے۔ آپ کی گفتگو اسی براؤزر سے منسلک ہے اور اس کا ڈیٹا مٹانے پر کھو جائے گی۔",
  },
  quotas: { en: "Today's quotas", ur: "آج کا کوٹہ" },
  usedOf: {
    en: (used: string, limit: string) => `${used} of ${limit}`,
    ur: (used: string, limit: string) => `${limit} میں سے ${used}`,
  },
  resets: {
    en: (time: string) => `They reset at ${time}, your time.`,
    ur: (time: string) => `یہ آپ کے وقت کے مطابق ${time} پر بحال ہوتا ہے۔`,
  },
  published: { en: "Published chats", ur: "شائع شدہ گفتگو" },
  nonePublished: { en: "You have published none.", ur: "آپ نے کوئی گفتگو شائع نہیں کی۔" },
  traces: { en: "Who can read your chats", ur: "آپ کی گفتگو کون پڑھ سکتا ہے" },
  whoReads: {
    en: (days: number) =>
      `Each turn leaves a trace: your question, the answer, and what the model was shown of your memory, files and portfolio. This site's operators can read it for ${days} days, or until you delete the chat. A temporary chat's trace has no text. Every reading is logged here.`,
    ur: (days: number) =>
      `ہر سوال کا ایک ٹریس بنتا ہے: سوال، جواب، اور آپ کی یادداشت، فائلوں اور پورٹ فولیو کا وہ حصہ جو ماڈل کو دکھایا گیا۔ منتظمین اسے ${days} دن تک، یا گفتگو حذف ہونے تک، پڑھ سکتے ہیں۔ عارضی گفتگو کے ٹریس میں متن نہیں ہوتا۔ جب بھی ٹریس پڑھا جائے، یہاں درج ہوتا ہے۔`,
  },
  noneRead: { en: "Nobody has read one.", ur: "کسی نے کوئی ٹریس نہیں پڑھا۔" },
  readOn: {
    en: (day: string) => `An operator read a trace of this chat on ${day}`,
    ur: (day: string) => `ایک منتظم نے ${day} کو اس گفتگو کا ٹریس پڑھا`,
  },
  data: { en: "Your data", ur: "آپ کا ڈیٹا" },
  everything: {
    en: "Your chats, memory, portfolio, files, forecasts and settings.",
    ur: "آپ کی گفتگو، یادداشت، پورٹ فولیو، فائلیں، پیش گوئیاں اور ترتیبات۔",
  },
  export: { en: "Export everything", ur: "سب کچھ ایکسپورٹ کریں" },
  nextPart: { en: "Download the next part", ur: "اگلا حصہ ڈاؤن لوڈ کریں" },
  inParts: {
    en: "There is more than fits in one file. Fetch the next part once this one has arrived.",
    ur: "ڈیٹا ایک فائل سے زیادہ ہے۔ یہ حصہ مکمل ہونے پر اگلا حصہ لیں۔",
  },
  remove: { en: "Delete everything", ur: "سب کچھ حذف کریں" },
  forGood: {
    en: "This deletes your account and all its data, and revokes your links. It cannot be undone.",
    ur: "اس سے آپ کا اکاؤنٹ اور سارا ڈیٹا حذف اور آپ کے لنک منسوخ ہو جائیں گے۔ یہ واپس نہیں ہو سکتا۔",
  },
});

export const resources = strings({
  tokens: { en: "tokens", ur: "ٹوکن" },
  searches: { en: "searches", ur: "تلاش" },
  turns: { en: "turns", ur: "سوالات" },
  uploads: { en: "uploads", ur: "اپ لوڈ" },
  "tool calls": { en: "tool calls", ur: "ٹول کالز" },
});
