import { strings } from "@/kit/strings";

export const t = strings({
  publish: { en: "Publish", ur: "شائع کریں" },
  update: { en: "Update the snapshot", ur: "نقل تازہ کریں" },
  revoke: { en: "Revoke", ur: "لنک منسوخ کریں" },
  link: { en: "Link", ur: "لنک" },
  copy: { en: "Copy", ur: "کاپی کریں" },
  copied: { en: "Copied", ur: "کاپی ہو گیا" },
  byLink: {
    en: "Anyone with the link can read a snapshot of this chat, until you revoke it.",
    ur: "جس کے پاس لنک ہو وہ اس گفتگو کی نقل پڑھ سکے گا، جب تک آپ لنک منسوخ نہ کریں۔",
  },
  inGallery: {
    en: "A snapshot of this chat is listed in the gallery for everyone, until you revoke it.",
    ur: "اس گفتگو کی نقل گیلری میں سب کو نظر آئے گی، جب تک آپ لنک منسوخ نہ کریں۔",
  },
  onlyHere: {
    en: "The link opens a snapshot of this chat. It works only on this computer.",
    ur: "لنک اس گفتگو کی نقل کھولتا ہے۔ یہ صرف اسی کمپیوٹر پر کام کرتا ہے۔",
  },
  preview: { en: "What readers will see", ur: "پڑھنے والوں کو کیا نظر آئے گا" },
  nothing: { en: "There is nothing to publish.", ur: "شائع کرنے کے لیے کچھ نہیں۔" },
  snapshot: { en: "Published chat", ur: "شائع شدہ گفتگو" },
  asOf: {
    en: "A read-only snapshot. Its figures are as they stood when each question was asked.",
    ur: "صرف پڑھنے کے لیے ایک نقل۔ اعداد اسی وقت کے ہیں جب سوال پوچھا گیا تھا۔",
  },
  open: { en: "Open FinSense", ur: "FinSense کھولیں" },
  takeDown: { en: "Take down", ur: "ہٹا دیں" },
  galleryIntro: {
    en: "Chats that visitors chose to publish.",
    ur: "وہ گفتگو جو آنے والوں نے خود شائع کی۔",
  },
  emptyGallery: { en: "Nothing is published yet.", ur: "ابھی کچھ شائع نہیں ہوا۔" },
});
